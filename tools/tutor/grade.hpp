#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// Prints CSV for each student in `folder`, as soon as their work is graded. With no chapters, it
// takes those that anyone has handed in. Returns false if trouble or Ctrl-C left any ungraded.
bool grade(const Checkout& checkout, const fs::path& folder, std::vector<Chapter> chapters,
           bool only_totals);

}  // namespace seamless::tutor
