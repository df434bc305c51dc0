#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// The reference answer to an exercise, under a comment that says where in common/ it is.
std::string solution(const Checkout& checkout, const std::string& exercise);

// One of the book's versions of a growing file, as the chapters print it: with no region markers.
std::string books_controller(const Checkout& checkout, const fs::path& version);

}  // namespace seamless::tutor
