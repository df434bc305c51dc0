#include "exercise.hpp"

namespace exercise {

bool is_over(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = normal_of(triangle);
    for (const auto& [from, to] : edges_of(triangle)) {
        const Vec3 inward = cross(normal, to - from);
        if (dot(point - from, inward) < 0) return false;
    }
    return normal != Vec3{0};
}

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

std::optional<double> sweep_plane(const Sphere& sphere, Vec3 motion, Vec3 on_plane, Vec3 normal) {
    const double height = dot(sphere.centre - on_plane, normal);
    const double gap = std::abs(height) - sphere.radius;
    if (gap <= 0) return 0.0;
    const double approach = height > 0 ? -dot(motion, normal) : dot(motion, normal);
    if (approach < gap) return std::nullopt;
    return gap / approach;
}

}  // namespace exercise
