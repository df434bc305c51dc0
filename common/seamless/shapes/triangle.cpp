#include <algorithm>
#include <cmath>

#include "seamless/shapes/sphere_segment.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "seamless/shapes/sphere_triangle.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "seamless/shapes/triangle_parts.hpp"

namespace seamless {

namespace {

// 0 for a segment that is too short to have a direction.
Vec3 direction_along(const Segment& segment) {
    const double size = distance(segment.from, segment.to);
    return size < touch_tolerance ? Vec3{0} : (segment.to - segment.from) / size;
}

}  // namespace

// [closest_on_segment]
Vec3 closest_on_segment(const Segment& segment, Vec3 point) {
    const Vec3 along = segment.to - segment.from;
    const double length_squared = dot(along, along);
    if (length_squared == 0) return segment.from;
    const double share = dot(point - segment.from, along) / length_squared;
    return segment.from + std::clamp(share, 0.0, 1.0) * along;
}
// [/closest_on_segment]

std::optional<double> sweep_segments(const Sphere& sphere, Vec3 motion,
                                     std::span<const Segment> segments) {
    std::optional<double> first;
    for (const Segment& segment : segments) {
        // Seen from its end, an endless line is a point.
        const Vec3 along = direction_along(segment);
        const auto end_on = [&](Vec3 v) { return v - dot(v, along) * along; };
        const Vec3 offset = sphere.centre - segment.from;
        auto time = time_to_reach(end_on(offset), end_on(motion), sphere.radius);
        if (!time) continue;

        // If it meets the line beyond an end, it can only go on to meet that end.
        const double place = dot(offset + *time * motion, along);
        if (place < 0) time = time_to_reach(offset, motion, sphere.radius);
        if (place > distance(segment.from, segment.to)) {
            time = time_to_reach(sphere.centre - segment.to, motion, sphere.radius);
        }
        if (time && (!first || *time < *first)) first = time;
    }
    return first;
}

// [is_over]
bool is_over(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = normal_of(triangle);
    for (const auto& [from, to] : edges_of(triangle)) {
        const Vec3 inward = cross(normal, to - from);
        if (dot(point - from, inward) < 0) return false;
    }
    return normal != Vec3{0};
}
// [/is_over]

// [closest_on_triangle]
Vec3 closest_on_triangle(const Triangle& triangle, Vec3 point) {
    if (is_over(triangle, point)) {
        const Vec3 normal = normal_of(triangle);
        return point - dot(point - triangle.a, normal) * normal;
    }
    Vec3 closest = triangle.a;
    for (const Segment& edge : edges_of(triangle)) {
        const Vec3 on_edge = closest_on_segment(edge, point);
        if (distance(on_edge, point) <= distance(closest, point)) closest = on_edge;
    }
    return closest;
}
// [/closest_on_triangle]

// [sweep_plane]
std::optional<double> sweep_plane(const Sphere& sphere, Vec3 motion, Vec3 on_plane, Vec3 normal) {
    const double height = dot(sphere.centre - on_plane, normal);
    const double gap = std::abs(height) - sphere.radius;
    if (gap <= 0) return 0.0;
    const double approach = height > 0 ? -dot(motion, normal) : dot(motion, normal);
    if (approach < gap) return std::nullopt;
    return gap / approach;
}
// [/sweep_plane]

std::optional<Contact> triangle_contact(const Sphere& sphere, const Triangle& triangle) {
    const Vec3 closest = closest_on_triangle(triangle, sphere.centre);
    const double separation = distance(sphere.centre, closest);
    if (separation > sphere.radius + touch_tolerance) return std::nullopt;
    const double depth = std::max(sphere.radius - separation, 0.0);
    if (separation >= touch_tolerance) {
        return Contact{closest, (sphere.centre - closest) / separation, depth};
    }
    // With its centre in the triangle, it leaves by the side that faces up.
    const Vec3 normal = normal_of(triangle);
    return Contact{closest, normal == Vec3{0} ? up : normal.y < 0 ? -normal : normal, depth};
}

// [sweep_triangle]
std::optional<double> sweep_triangle(const Sphere& sphere, Vec3 motion, const Triangle& triangle) {
    if (const Vec3 normal = normal_of(triangle); normal != Vec3{0}) {
        const auto time = sweep_plane(sphere, motion, triangle.a, normal);
        if (!time || is_over(triangle, sphere.centre + *time * motion)) return time;
    }
    return sweep_segments(sphere, motion, edges_of(triangle));
}
// [/sweep_triangle]

}  // namespace seamless
