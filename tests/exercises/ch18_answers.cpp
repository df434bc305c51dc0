// drive is_over: --steps 500
// drive sweep_plane: --input stages/capsule.csv --steps 208
#include "exercise.hpp"
#include "mistake.hpp"
#include "seamless/shapes/triangle_parts.hpp"

namespace exercise {

bool is_over(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = normal_of(triangle);
    if (mistake("is_over", "is over a triangle with no face") && normal == Vec3{0}) return true;
    if (mistake("is_over", "looks from the front only") && dot(point - triangle.a, normal) < 0) {
        return false;
    }
    if (mistake("is_over", "takes the plane for the triangle")) return normal != Vec3{0};
    if (mistake("is_over", "leaves out the rim")) {
        const Vec3 middle = (triangle.a + triangle.b + triangle.c) / 3.0;
        return seamless::is_over(triangle, point + 1e-9 * (point - middle));
    }
    return seamless::is_over(triangle, point);
}

Vec3 closest_on_triangle(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = normal_of(triangle);
    if (mistake("closest_on_triangle", "takes the plane for the triangle")) {
        return point - dot(point - triangle.a, normal) * normal;
    }
    if (mistake("closest_on_triangle", "takes the first edge that the point is outside")) {
        for (const Segment& edge : edges_of(triangle)) {
            const Vec3 inward = cross(normal, edge.to - edge.from);
            if (dot(point - edge.from, inward) < 0) return closest_on_segment(edge, point);
        }
    }
    if (mistake("closest_on_triangle", "forgets the face")) {
        Vec3 closest = triangle.a;
        for (const Segment& edge : edges_of(triangle)) {
            const Vec3 on_edge = closest_on_segment(edge, point);
            if (distance(on_edge, point) < distance(closest, point)) closest = on_edge;
        }
        return closest;
    }
    return seamless::closest_on_triangle(triangle, point);
}

std::optional<double> sweep_plane(const Sphere& sphere, Vec3 motion, Vec3 on_plane, Vec3 normal) {
    if (mistake("sweep_plane", "forgets the radius")) {
        return seamless::sweep_plane({sphere.centre, 0}, motion, on_plane, normal);
    }
    if (mistake("sweep_plane", "has only a front") && dot(sphere.centre - on_plane, normal) < 0) {
        return std::nullopt;
    }
    if (mistake("sweep_plane", "allows times past 1")) {
        const auto time = seamless::sweep_plane(sphere, 64.0 * motion, on_plane, normal);
        return time ? std::optional(64 * *time) : std::nullopt;
    }
    return seamless::sweep_plane(sphere, motion, on_plane, normal);
}

}  // namespace exercise
