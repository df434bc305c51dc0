#pragma once

// What chapter 19's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "lessons/sphere/crossings.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "seamless/shapes/triangle_parts.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

std::optional<double> ray_box(const Segment& ray, const Box& box);
std::optional<double> ray_triangle(const Segment& ray, const Triangle& triangle);
Crossings entered_and_left(const Sensors& before, const Sensors& on_the_way, const Sensors& now);

}  // namespace exercise
