#pragma once

#include "plan.hpp"
#include "results.hpp"

namespace seamless::bench {

// Fills in the walks and the crowds. Throws if a player leaves the floor or falls far behind.
void measure_times(const Plan& plan, Results& results);

}  // namespace seamless::bench
