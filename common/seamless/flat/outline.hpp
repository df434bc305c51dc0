#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

// Corners in order, either way round. Unlike a ConvexPolygon, it may have dents.
using Outline = std::vector<Vec2>;

// Clockwise on the screen, from the top left.
ConvexPolygon polygon_of(RealRect rect);

RealRect rect_round(const Outline& outline);

// The same solid in convex slices, cut straight down through each corner. Their corners go
// clockwise on the screen. An outline that crosses itself comes out a little fuller than it is.
std::vector<ConvexPolygon> slices_of(const Outline& outline);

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

// Calls visit(axis, travel) for each of those axes, without making a list. The two overlap on the
// axis once the rect has gone more than travel.low along it, and less than travel.high.
template <class Visit>
void for_each_axis(RealRect rect, const ConvexPolygon& polygon, const Visit& visit) {
    const RealRect bounds = rect_round(polygon);
    visit(Vec2{0, 1}, Shadow{bounds.top - rect.bottom, bounds.bottom - rect.top});
    visit(Vec2{1, 0}, Shadow{bounds.left - rect.right, bounds.right - rect.left});
    Vec2 before = polygon.back();
    for (const Vec2 corner : polygon) {
        const Vec2 side = corner - std::exchange(before, corner);
        if (side.x == 0 || side.y == 0) continue;
        const Vec2 axis = Vec2{side.y, -side.x} / length(side);
        const Shadow its = shadow_of(polygon, axis);
        const double middle = dot(centre_of(rect), axis);
        const double half = dot(size_of(rect), abs(axis)) / 2;
        visit(axis, Shadow{its.low - middle - half, its.high - middle + half});
    }
}

// When something at this speed has travelled more than `low` and less than `high`.
TimeSpan overlap_times(double low, double high, double speed);

// How fast a velocity goes along an axis. What is only rounding comes out as exactly 0, so that a
// mover who follows a slope is not found to be sinking into it.
inline double speed_along(Vec2 axis, Vec2 velocity) {
    const double speed = dot(axis, velocity);
    return std::abs(speed) <= 1e-10 * length(velocity) ? 0 : speed;
}

}  // namespace seamless
