#include "exercise.hpp"

namespace exercise {

Gap2 gap_along(const ConvexPolygon& a, const ConvexPolygon& b, Vec2 axis) {
    const Shadow of_a = shadow_of(a, axis);
    const Shadow of_b = shadow_of(b, axis);
    const Gap2 ahead{axis, of_a.low - of_b.high};
    const Gap2 behind{-axis, of_b.low - of_a.high};
    return wider(ahead, behind);
}

Gap3 box_gap(const Box& a, const Box& b) {
    Gap3 widest = box_gap_along(a, b, a.axes.x);
    for (const Vec3 normal : {a.axes.y, a.axes.z, b.axes.x, b.axes.y, b.axes.z}) {
        widest = wider(widest, box_gap_along(a, b, normal));
    }
    for (const Vec3 edge_of_a : {a.axes.x, a.axes.y, a.axes.z}) {
        for (const Vec3 edge_of_b : {b.axes.x, b.axes.y, b.axes.z}) {
            const Vec3 across = cross(edge_of_a, edge_of_b);
            if (length(across) <= parallel_edge_tolerance) continue;
            widest = wider(widest, box_gap_along(a, b, normalize(across)));
        }
    }
    return widest;
}

Vec2 support_point(const ConvexPolygon& polygon, Vec2 direction) {
    Vec2 furthest = polygon.at(0);
    for (const Vec2 corner : polygon) {
        if (dot(corner, direction) > dot(furthest, direction)) furthest = corner;
    }
    return furthest;
}

Vec2 bounce_impulse(const Disc& a, const Disc& b, Vec2 normal, double restitution) {
    const double closing_speed = dot(b.velocity - a.velocity, normal);
    const double inverse_masses = a.inverse_mass + b.inverse_mass;
    if (closing_speed <= 0 || inverse_masses == 0) return {0, 0};
    return (1 + restitution) * closing_speed / inverse_masses * normal;
}

}  // namespace exercise
