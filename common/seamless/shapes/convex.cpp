#include <algorithm>
#include <initializer_list>
#include <limits>

#include "seamless/shapes/bounce.hpp"
#include "seamless/shapes/box_gap.hpp"
#include "seamless/shapes/convex.hpp"
#include "seamless/shapes/gjk.hpp"
#include "seamless/shapes/polygon_gap.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless {

// [shadow_of]
Shadow shadow_of(const ConvexPolygon& polygon, Vec2 axis) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Shadow shadow{infinity, -infinity};
    for (const Vec2 corner : polygon) {
        shadow.low = std::min(shadow.low, dot(corner, axis));
        shadow.high = std::max(shadow.high, dot(corner, axis));
    }
    return shadow;
}
// [/shadow_of]

Vec2 side_normal(const ConvexPolygon& polygon, std::size_t corner) {
    const Vec2 side = polygon[(corner + 1) % polygon.size()] - polygon[corner];
    const double size = length(side);
    return size > 0 ? Vec2{side.y, -side.x} / size : Vec2{1, 0};
}

// [gap_along]
Gap2 gap_along(const ConvexPolygon& a, const ConvexPolygon& b, Vec2 axis) {
    const Shadow of_a = shadow_of(a, axis);
    const Shadow of_b = shadow_of(b, axis);
    const Gap2 ahead{axis, of_a.low - of_b.high};
    const Gap2 behind{-axis, of_b.low - of_a.high};
    return wider(ahead, behind);
}
// [/gap_along]

// [polygon_gap]
Gap2 polygon_gap(const ConvexPolygon& a, const ConvexPolygon& b) {
    // Two flat polygons may lie in one line, with no side between them. Then x or y parts them.
    Gap2 widest = wider(gap_along(a, b, {1, 0}), gap_along(a, b, {0, 1}));
    for (std::size_t corner = 0; corner < a.size(); ++corner) {
        widest = wider(widest, gap_along(a, b, side_normal(a, corner)));
    }
    for (std::size_t corner = 0; corner < b.size(); ++corner) {
        widest = wider(widest, gap_along(a, b, side_normal(b, corner)));
    }
    return widest;
}
// [/polygon_gap]

// [box_gap]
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
// [/box_gap]

// [support_point]
Vec2 support_point(const ConvexPolygon& polygon, Vec2 direction) {
    Vec2 furthest = polygon.at(0);
    for (const Vec2 corner : polygon) {
        if (dot(corner, direction) > dot(furthest, direction)) furthest = corner;
    }
    return furthest;
}
// [/support_point]

// Too low, and a narrow gap between round shapes is missed. Too high only wastes time.
constexpr int most_gjk_passes = 64;

Vec2 nearest_to_origin(Simplex simplex) {
    const auto [p, q] = simplex;
    const Vec2 along = q - p;
    if (dot(p, along) >= 0) return p;
    if (dot(q, along) <= 0) return q;
    // Made from the normal, a point very near the origin still has the right direction.
    const Vec2 across{along.y, -along.x};
    return across * (dot(p, across) / dot(across, across));
}

// It does if the origin is on the same hand of all three sides.
static bool triangle_holds_origin(Vec2 p, Vec2 q, Vec2 r) {
    const auto hand = [](Vec2 from, Vec2 to) { return from.x * to.y - from.y * to.x; };
    return (hand(p, q) > 0 && hand(q, r) > 0 && hand(r, p) > 0) ||
           (hand(p, q) < 0 && hand(q, r) < 0 && hand(r, p) < 0);
}

// [gjk_pass]
GjkVerdict gjk_pass(Simplex& simplex, const SupportFunction& difference) {
    const Vec2 nearest = nearest_to_origin(simplex);
    if (length(nearest) <= touch_tolerance) return GjkVerdict::Overlapping;

    const Vec2 direction = -normalize(nearest);
    const Vec2 found = difference(direction);
    if (dot(found, direction) < -touch_tolerance) return GjkVerdict::Apart;
    if (triangle_holds_origin(simplex.p, simplex.q, found)) return GjkVerdict::Overlapping;

    const Simplex with_p{simplex.p, found};
    const Simplex with_q{simplex.q, found};
    const bool p_is_better = length(nearest_to_origin(with_p)) < length(nearest_to_origin(with_q));
    simplex = p_is_better ? with_p : with_q;
    return GjkVerdict::Searching;
}
// [/gjk_pass]

// [gjk_overlap]
bool gjk_overlap(const SupportFunction& a, const SupportFunction& b) {
    const SupportFunction difference = [&](Vec2 direction) { return a(direction) - b(-direction); };
    const Vec2 first = difference({1, 0});
    Simplex simplex{first, first};
    for (int pass = 0; pass < most_gjk_passes; ++pass) {
        const GjkVerdict verdict = gjk_pass(simplex, difference);
        if (verdict != GjkVerdict::Searching) return verdict == GjkVerdict::Overlapping;
    }
    return true;  // too close to tell from touching
}
// [/gjk_overlap]

// [bounce_impulse]
Vec2 bounce_impulse(const Disc& a, const Disc& b, Vec2 normal, double restitution) {
    const double closing_speed = dot(b.velocity - a.velocity, normal);
    const double inverse_masses = a.inverse_mass + b.inverse_mass;
    if (closing_speed <= 0 || inverse_masses == 0) return {0, 0};
    return (1 + restitution) * closing_speed / inverse_masses * normal;
}
// [/bounce_impulse]

// [collide_discs]
std::optional<Vec2> part_discs(Disc& a, Disc& b) {
    const double separation = distance(a.centre, b.centre);
    const double depth = a.radius + b.radius - separation;
    const double inverse_masses = a.inverse_mass + b.inverse_mass;
    if (depth < -touch_tolerance || inverse_masses == 0) return std::nullopt;

    // With both centres in one place, any way out is as short as any other.
    const Vec2 normal = separation > 0 ? (a.centre - b.centre) / separation : Vec2{1, 0};
    const Vec2 push = depth / inverse_masses * normal;
    a.centre += a.inverse_mass * push;
    b.centre -= b.inverse_mass * push;
    return normal;
}

void apply_impulse(Disc& a, Disc& b, Vec2 impulse) {
    a.velocity += a.inverse_mass * impulse;
    b.velocity -= b.inverse_mass * impulse;
}

void collide_discs(Disc& a, Disc& b, double restitution) {
    const std::optional<Vec2> normal = part_discs(a, b);
    if (normal) apply_impulse(a, b, bounce_impulse(a, b, *normal, restitution));
}
// [/collide_discs]

}  // namespace seamless
