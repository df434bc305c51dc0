#pragma once

#include "changes.hpp"
#include "flat_timing.hpp"
#include "loading.hpp"
#include "seams.hpp"
#include "timing.hpp"

namespace seamless::bench {

struct Results {
    std::vector<SeamResult> seams;
    std::vector<SeamResult> capsule_seams;
    std::vector<LevelResult> levels;  // the book's own come first
    std::vector<CrowdResult> crowds;
    std::vector<LoadResult> loads;
    ChangeResult changes;
};

// One table of the report. Its key names its place in docs/benchmarks.md.
struct Section {
    std::string key;
    std::string title;
    std::string markdown;
};

// The first is the headline, which the README repeats.
std::vector<Section> sections_of(const Results& results);

std::vector<Section> sections_of(const FlatResults& results);

// The time of Jolt's quickest set-up over ours.
double times_as_fast(const LevelResult& level, Job job);

// The rows of results.csv, whose columns are measure,engine,boxes,value.
std::string csv_rows(const Results& results);
std::string csv_rows(const FlatResults& results);

}  // namespace seamless::bench
