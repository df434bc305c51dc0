#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// The bodies of the <details> under an exercise's heading in hints.md, in order, with each
// paragraph on one line.
Words hints_in(const std::string& markdown, const std::string& exercise);

// The hints seen so far and one more. With "" for `exercise`, for the one being worked on.
std::string next_hint(const Checkout& checkout, const Chapter& chapter, std::string exercise);

void forget_hints(const Checkout& checkout, const Chapter& chapter);

}  // namespace seamless::tutor
