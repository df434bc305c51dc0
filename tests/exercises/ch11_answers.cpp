#include "exercise.hpp"
#include "lessons/sphere/merge.hpp"
#include "mistake.hpp"
#include "seamless/shapes/bounds.hpp"
#include "seamless/shapes/sphere_box.hpp"

namespace exercise {

Vec2 texture_repeats(const Face& face, Vec2 tile_size) {
    const Vec2 repeats = seamless::texture_repeats(face, tile_size);
    if (mistake("texture_repeats", "forgets that it is a half size")) return repeats / 2.0;
    if (mistake("texture_repeats", "multiplies")) return 2.0 * face.half_size * tile_size;
    if (mistake("texture_repeats", "counts whole tiles")) return floor(repeats);
    return repeats;
}

std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b) {
    const Bounds round_both{min(a.low, b.low), max(a.high, b.high)};
    const std::optional<Bounds> merged = seamless::merged_bounds(a, b);
    const auto matches = [](Vec3 p, Vec3 q) {
        return (p.x == q.x ? 1 : 0) + (p.y == q.y ? 1 : 0) + (p.z == q.z ? 1 : 0);
    };
    const bool touch = bounds_overlap(a, b);
    if (mistake("merged_bounds", "merges whatever touches") && touch) return round_both;
    if (mistake("merged_bounds", "bridges gaps") && matches(a.low, b.low) >= 2) {
        if (matches(a.high, b.high) >= 2) return round_both;
    }
    if (mistake("merged_bounds", "compares sizes, not places") && touch) {
        if (matches(a.high - a.low, b.high - b.low) >= 2) return round_both;
    }
    if (mistake("merged_bounds", "has no tolerance") && !touch) return std::nullopt;
    if (mistake("merged_bounds", "takes a to come first") && merged) return Bounds{a.low, b.high};
    return merged;
}

std::optional<Bounds> bounds_along(const Axes& axes, const Box& box) {
    const std::optional<Bounds> bounds = seamless::bounds_along(axes, box);
    const Vec3 centre = to_local({.axes = axes}, box.centre);
    const Bounds unswapped{centre - box.half_size, centre + box.half_size};
    if (mistake("bounds_along", "never swaps the sizes") && bounds) return unswapped;
    if (mistake("bounds_along", "accepts any slant") && !bounds) return world_bounds(box);
    if (mistake("bounds_along", "measures along the world's axes") && bounds) {
        return world_bounds(box);
    }
    if (mistake("bounds_along", "counts any dot product below 1 as 0")) {
        const Vec3 shadows = abs(to_local({.axes = axes}, box.axes.x));
        if (std::max({shadows.x, shadows.y, shadows.z}) < 1) return std::nullopt;
    }
    if (mistake("bounds_along", "asks whether a dot product is nearly 1")) {
        const double least = std::min(dot(axes.x, box.axes.x), dot(axes.y, box.axes.y));
        if (least > 1 - touch_tolerance) return unswapped;
    }
    return bounds;
}

}  // namespace exercise
