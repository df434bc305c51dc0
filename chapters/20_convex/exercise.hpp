#pragma once

// What chapter 20's exercises are, and what they may use.

#include <algorithm>

#include "seamless/shapes/convex.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Gap2 gap_along(const ConvexPolygon& a, const ConvexPolygon& b, Vec2 axis);
Gap3 box_gap(const Box& a, const Box& b);
Vec2 support_point(const ConvexPolygon& polygon, Vec2 direction);
Vec2 bounce_impulse(const Disc& a, const Disc& b, Vec2 normal, double restitution);

}  // namespace exercise
