#pragma once

#include "results.hpp"

namespace seamless::bench {

// Bar charts of the step times and the seam errors, on a card that suits a light or a dark page.
std::string chart_svg(const Results& results);

}  // namespace seamless::bench
