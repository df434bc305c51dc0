#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "floors.hpp"

namespace seamless::bench {

struct SeamScore {
    double worst_mm = 0;  // between the paths on the cut solid and on the whole one
    int runs_over_1_mm = 0;
    int runs = 0;
    double least_covered = 1;  // the fraction of the distance asked for, on the whole solid
};

struct SeamResult {
    std::string course;
    bool is_control = false;
    std::size_t boxes = 0;
    PerEntrant<SeamScore> scores{};
};

struct WalkResult {
    Floor floor;
    PerEntrant<double> step_ns{};          // in the median repetition
    PerEntrant<double> fastest_step_ns{};  // in the one that was least disturbed
    PerEntrant<double> least_covered{};    // the fraction of the distance asked for, in any lap
};

struct CrowdResult {
    Floor floor;
    int players = 0;
    double frame_ms = 0;
};

struct LoadResult {
    int boxes = 0;
    double file_mb = 0;
    double seconds = 0;
    double peak_mb = 0;
};

// Within each list, flat floors come first, and smallest first.
struct Results {
    std::vector<SeamResult> seams;
    std::vector<WalkResult> walks;
    std::vector<CrowdResult> crowds;
    std::vector<LoadResult> loads;
};

// The worst of all the courses that have a seam.
inline double worst_seam_mm(const Results& results, std::size_t entrant) {
    double worst = 0;
    for (const SeamResult& seam : results.seams) {
        if (!seam.is_control) worst = std::max(worst, seam.scores[entrant].worst_mm);
    }
    return worst;
}

// Of an odd number of samples.
inline double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

}  // namespace seamless::bench
