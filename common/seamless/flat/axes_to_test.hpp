#pragma once

#include <cmath>
#include <vector>

#include "seamless/flat/overlap_times.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

// [axes_to_test]
// If a rectangle and the polygon are apart, there is a gap between them along one of these.
inline std::vector<Vec2> axes_to_test(const ConvexPolygon& polygon) {
    std::vector<Vec2> axes{{1, 0}, {0, 1}};
    for (std::size_t side = 0; side < polygon.size(); ++side) {
        const Vec2 normal = side_normal(polygon, side);
        if (normal.x != 0 && normal.y != 0) axes.push_back(normal);
    }
    return axes;
}
// [/axes_to_test]

// When something at this speed has travelled more than `low` and less than `high`.
TimeSpan overlap_times(double low, double high, double speed);

// How fast a velocity goes along an axis. What is only rounding comes out as exactly 0, so that a
// mover who follows a slope is not found to be sinking into it.
inline double speed_along(Vec2 axis, Vec2 velocity) {
    const double speed = dot(axis, velocity);
    return std::abs(speed) <= 1e-10 * length(velocity) ? 0 : speed;
}

}  // namespace seamless
