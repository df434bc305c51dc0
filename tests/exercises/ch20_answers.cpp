// drive box_gap: --set scene=boxes
// drive support_point: --set scene=GJK
// drive bounce_impulse: --set scene=discs --steps 90

#include <limits>

#include "exercise.hpp"
#include "mistake.hpp"
#include "seamless/shapes/bounce.hpp"
#include "seamless/shapes/box_gap.hpp"
#include "seamless/shapes/gjk.hpp"
#include "seamless/shapes/polygon_gap.hpp"

namespace exercise {

Gap2 gap_along(const ConvexPolygon& a, const ConvexPolygon& b, Vec2 axis) {
    const Shadow of_a = shadow_of(a, axis);
    const Shadow of_b = shadow_of(b, axis);
    const Gap2 right = seamless::gap_along(a, b, axis);
    if (mistake("gap_along", "points the normal from a to b")) return {-right.normal, right.width};
    if (mistake("gap_along", "looks on one side only")) return {axis, of_a.low - of_b.high};
    if (mistake("gap_along", "never reverses the axis")) return {axis, right.width};
    if (mistake("gap_along", "measures the part that the shadows share")) {
        return {right.normal, std::max(of_a.low, of_b.low) - std::min(of_a.high, of_b.high)};
    }
    return right;
}

Gap3 box_gap(const Box& a, const Box& b) {
    Gap3 widest{{0, 0, 0}, -std::numeric_limits<double>::infinity()};
    const auto try_axis = [&](Vec3 axis) { widest = wider(widest, box_gap_along(a, b, axis)); };
    const auto try_faces = [&](const Box& box) {
        for (const Vec3 normal : {box.axes.x, box.axes.y, box.axes.z}) try_axis(normal);
    };
    const auto try_edges = [&](auto axis_from) {
        for (const Vec3 of_a : {a.axes.x, a.axes.y, a.axes.z}) {
            for (const Vec3 of_b : {b.axes.x, b.axes.y, b.axes.z}) {
                if (length(cross(of_a, of_b)) > 0) try_axis(axis_from(cross(of_a, of_b)));
            }
        }
        return widest;
    };
    const auto unit = [](Vec3 v) { return normalize(v); };

    try_faces(a);
    if (mistake("box_gap", "leaves out b's faces")) return try_edges(unit);
    try_faces(b);
    if (mistake("box_gap", "tries only the faces")) return widest;
    if (mistake("box_gap", "does not normalise")) return try_edges([](Vec3 v) { return v; });
    if (mistake("box_gap", "crosses only x with x, y with y and z with z")) {
        try_axis(unit(cross(a.axes.x, b.axes.x)));
        try_axis(unit(cross(a.axes.y, b.axes.y)));
        try_axis(unit(cross(a.axes.z, b.axes.z)));
        return widest;
    }
    const Gap3 right = seamless::box_gap(a, b);
    if (mistake("box_gap", "starts from a gap of 0")) return wider(Gap3{}, right);
    return right;
}

Vec2 support_point(const ConvexPolygon& polygon, Vec2 direction) {
    const Vec2 right = seamless::support_point(polygon, direction);
    if (mistake("support_point", "finds the least far corner")) {
        return seamless::support_point(polygon, -direction);
    }
    if (mistake("support_point", "starts from a best of 0") && dot(right, direction) <= 0) {
        return {0, 0};
    }
    if (mistake("support_point", "lets the last corner win a tie")) {
        return seamless::support_point({polygon.rbegin(), polygon.rend()}, direction);
    }
    return right;
}

Vec2 bounce_impulse(const Disc& a, const Disc& b, Vec2 normal, double restitution) {
    const Vec2 right = seamless::bounce_impulse(a, b, normal, restitution);
    const double closing_speed = dot(b.velocity - a.velocity, normal);
    const double inverse_masses = a.inverse_mass + b.inverse_mass;
    const Vec2 plain = (1 + restitution) * closing_speed / inverse_masses * normal;
    if (mistake("bounce_impulse", "forgets to stop them first")) {
        return right * restitution / (1 + restitution);
    }
    if (mistake("bounce_impulse", "gives the impulse on b")) return -right;
    if (mistake("bounce_impulse", "takes both masses to be 1")) return right * inverse_masses / 2.0;
    if (mistake("bounce_impulse", "pulls parting discs together") && inverse_masses > 0) {
        return plain;
    }
    if (mistake("bounce_impulse", "divides by 0") && closing_speed > 0) return plain;
    return right;
}

}  // namespace exercise
