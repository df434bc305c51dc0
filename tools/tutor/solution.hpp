#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// The lines between "// [name]" and "// [/name]", dedented and without other markers, or "".
std::string region_in(const std::string& source, const std::string& name);

// The reference answer to an exercise, under a comment that says where in common/ it is.
std::string solution(const Checkout& checkout, const std::string& exercise);

}  // namespace seamless::tutor
