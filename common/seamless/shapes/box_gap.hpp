#pragma once

// The separating axis test (SAT) for two turned boxes.

#include "seamless/shapes/convex.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless {

// If the width is above 0, they are at least that far apart. Otherwise the smallest push that
// takes `a` out of `b` is -width * normal.
Gap3 box_gap(const Box& a, const Box& b);

}  // namespace seamless
