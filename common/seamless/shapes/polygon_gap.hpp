#pragma once

// The separating axis test (SAT) for two convex polygons.

#include "seamless/shapes/convex.hpp"

namespace seamless {

// `axis` must have length 1. The normal is `axis` or `-axis`: the first, if they are equally good.
Gap2 gap_along(const ConvexPolygon& a, const ConvexPolygon& b, Vec2 axis);

// If the width is above 0, they are at least that far apart. Otherwise the smallest push that
// takes `a` out of `b` is -width * normal.
Gap2 polygon_gap(const ConvexPolygon& a, const ConvexPolygon& b);

}  // namespace seamless
