#pragma once

#include "plan.hpp"
#include "results.hpp"

namespace seamless::bench {

// Runs every engine over every course. Throws if one does not cross even the uncut solid.
std::vector<SeamResult> measure_seams(const Plan& plan);

}  // namespace seamless::bench
