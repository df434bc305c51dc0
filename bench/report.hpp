#pragma once

#include "results.hpp"

namespace seamless::bench {

// One table of the report. Its key names its place in docs/benchmarks.md.
struct Section {
    std::string key;
    std::string title;
    std::string markdown;
};

std::vector<Section> measurement_sections(const Results& results);

// Whether each target is met or missed. It means something only for a whole run.
Section target_section(const Results& results);

// The processor, the compiler, and how busy the machine has been.
Section machine_section();

// The columns are measure,engine,boxes,value.
std::string results_csv(const Results& results);

// Such as "10,000 flat tiles".
std::string floor_name(Floor floor);

}  // namespace seamless::bench
