#pragma once

#include <filesystem>
#include <vector>

#include "timing.hpp"

namespace seamless::bench {

struct LoadResult {
    int shapes = 0;
    bool is_model = false;
    double file_mb = 0;
    double seconds = never;
    double peak_mb = 0;
};

// Writes stages into `folder`, loads each in a process of its own, and removes them. They have a
// tenth of `shapes` boxes, `shapes` boxes, and about as many triangles. Call it before anything
// large is made: that process starts with a copy of this one's memory.
std::vector<LoadResult> measure_loading(int shapes, int repetitions,
                                        const std::filesystem::path& folder);

}  // namespace seamless::bench
