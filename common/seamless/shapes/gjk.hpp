#pragma once

#include <functional>

#include "seamless/shapes/convex.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless {

// The corner that is furthest in that direction: the first in the list, if there is a tie.
Vec2 support_point(const ConvexPolygon& polygon, Vec2 direction);

// Gilbert, Johnson and Keerthi's test, for any two convex shapes in 2D.

// [gjk_types]
// A convex shape, as a function from a direction of length 1 to its support point.
using SupportFunction = std::function<Vec2(Vec2)>;

// A line segment between two points of the Minkowski difference. They may be the same point.
struct Simplex {
    Vec2 p{0};
    Vec2 q{0};
};

enum class GjkVerdict { Searching, Apart, Overlapping };
// [/gjk_types]

// Touching counts.
bool gjk_overlap(const SupportFunction& a, const SupportFunction& b);

// One pass of that test. While the verdict is Searching, it moves the simplex towards the origin.
GjkVerdict gjk_pass(Simplex& simplex, const SupportFunction& difference);

Vec2 nearest_to_origin(Simplex simplex);

}  // namespace seamless
