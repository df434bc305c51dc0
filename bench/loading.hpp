#pragma once

#include <filesystem>

#include "plan.hpp"
#include "results.hpp"

namespace seamless::bench {

// Writes stages into `folder`, loads each in a process of its own, and removes them. Call it before
// anything large is made: that process starts with a copy of this one's memory.
std::vector<LoadResult> measure_loading(const Plan& plan, const std::filesystem::path& folder);

}  // namespace seamless::bench
