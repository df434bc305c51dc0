#pragma once

#include "courses.hpp"
#include "entrants.hpp"

namespace seamless::bench {

struct SeamScore {
    double worst_mm = 0;  // between the paths on the cut solid and on the whole one
    int runs_over_1_mm = 0;
    int runs = 0;
    double least_covered = 1;  // the fraction of the distance asked for, on the whole solid

    // A player that stood still would show no seams at all. The bar cannot be 1, as an engine may
    // slow down on a ramp or along a wall.
    bool crossed() const { return least_covered >= 0.7; }
};

struct SeamResult {
    std::string course;
    bool is_control = false;
    std::size_t boxes = 0;
    std::vector<SeamScore> scores{};  // one for each entrant
};

// Runs every entrant over every course, from `phases` places. Throws if ours does not cross even
// the uncut solid.
std::vector<SeamResult> measure_seams(const std::vector<SeamCourse>& courses, int phases);

// One entrant's score on all the courses that have a seam.
SeamScore over_all_seams(const std::vector<SeamResult>& seams, std::size_t entrant);

}  // namespace seamless::bench
