#pragma once

#include "report.hpp"

namespace seamless::bench {

// Our speed as a multiple of Jolt's, on each level.
std::string chart_svg(const Results& results);

}  // namespace seamless::bench
