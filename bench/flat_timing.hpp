#pragma once

// The 2D benchmark.

#include <string>
#include <vector>

#include "timing.hpp"

namespace seamless::bench {

// What one engine takes for a job on one map.
struct FlatTime {
    std::string measure;  // its name in results.csv
    std::string title;
    std::string engine;
    std::size_t tiles = 0;
    double ns = never;
};

struct FlatCrowdResult {
    std::string measure;
    std::string title;
    std::size_t actors = 0;
    double neighbours = 0;  // how many others each one overlaps, on average
    double mean_ms = never;
    double worst_ms = never;
};

struct FlatResults {
    std::vector<FlatTime> times;  // for each job and engine, the small map comes first
    std::vector<FlatCrowdResult> crowds;
};

FlatResults measure_flat(bool is_quick);

}  // namespace seamless::bench
