#pragma once

// What chapter 11's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <optional>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/vector.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Vec2 texture_repeats(const Face& face, Vec2 tile_size);
std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b);
std::optional<Bounds> bounds_along(const Axes& axes, const Box& box);

}  // namespace exercise
