#include "seamless/flat/flat_level.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "seamless/flat/outline.hpp"
#include "seamless/flat/penetration.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

// The heights at x of the sides that cross the upright line at `middle`, from the top down.
std::vector<double> heights_at(double x, double middle, const Outline& outline) {
    std::vector<double> heights;
    Vec2 a = outline.back();
    for (const Vec2 b : outline) {
        if ((a.x < middle) != (b.x < middle)) {
            heights.push_back(std::lerp(a.y, b.y, std::clamp((x - a.x) / (b.x - a.x), 0.0, 1.0)));
        }
        a = b;
    }
    std::ranges::sort(heights);
    return heights;
}

}  // namespace

ConvexPolygon polygon_of(RealRect rect) {
    const auto [left, top, right, bottom] = rect;
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

RealRect rect_round(const Outline& outline) {
    const Shadow x = shadow_of(outline, {1, 0});
    const Shadow y = shadow_of(outline, {0, 1});
    return {x.low, y.low, x.high, y.high};
}

std::vector<ConvexPolygon> slices_of(const Outline& outline) {
    std::vector<double> cuts;
    cuts.reserve(outline.size());
    for (const Vec2 corner : outline) cuts.push_back(corner.x);
    std::ranges::sort(cuts);

    std::vector<ConvexPolygon> slices;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const double left = cuts[i - 1];
        const double right = cuts[i];
        if (snapped(right - left) == 0) continue;
        const auto on_left = heights_at(left, (left + right) / 2, outline);
        const auto on_right = heights_at(right, (left + right) / 2, outline);
        // Going down, each side leads into the solid and the next leads out.
        for (std::size_t in = 0; in + 1 < on_left.size(); in += 2) {
            slices.push_back({{left, on_left[in]},
                              {right, on_right[in]},
                              {right, on_right[in + 1]},
                              {left, on_left[in + 1]}});
        }
    }
    return slices;
}

namespace {

Bounds room_for(const FlatPiece& piece) {
    require(!piece.corners.empty(), "a piece", "have corners");
    for (const Vec2 corner : piece.corners) require_finite({corner, 0}, "a piece's corner");
    const auto [velocity, period] = piece.motion;
    require_finite({velocity, 0}, "a piece's velocity");
    require_not_negative(period, "a piece's period");

    const auto [left, top, right, bottom] = rect_round(piece.corners);
    const Vec3 trip{offset_at(piece.motion, period > 0 ? period / 2 : largest_argument), 0};
    constexpr double margin = 2 * pixel_tolerance;  // so that what only touches is found
    return {Vec3{left, top, 0} + min(trip, 0.0) - margin,
            Vec3{right, bottom, 0} + max(trip, 0.0) + margin};
}

}  // namespace

Vec2 offset_at(const FlatMotion& motion, double time) {
    if (motion.period == 0) return motion.velocity * time;
    const double since_home = std::fmod(time, motion.period);
    return motion.velocity * std::min(since_home, motion.period - since_home);
}

FlatLevel::FlatLevel(std::vector<FlatPiece> pieces) : pieces_(std::move(pieces)) {
    std::vector<Bounds> items;
    items.reserve(pieces_.size());
    for (const FlatPiece& piece : pieces_) items.push_back(room_for(piece));
    tree_ = Tree(items);
}

}  // namespace seamless
