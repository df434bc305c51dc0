// The geometry of one piece: its outline, and how a shape meets it.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "seamless/flat/flat_level.hpp"
#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/flat/side_on.hpp"

namespace seamless {

// [penetrates]
bool penetrates(RealRect a, RealRect b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
// [/penetrates]

// [overlap_times]
// The two overlap while the mover has travelled more than `low` and less than `high`.
TimeSpan overlap_times(double low, double high, double speed) {
    if (speed > 0) return {low / speed, high / speed};
    if (speed < 0) return {high / speed, low / speed};

    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr TimeSpan always{-infinity, infinity};
    constexpr TimeSpan never{infinity, -infinity};
    return low < 0 && 0 < high ? always : never;
}
// [/overlap_times]

// [overlap_times_x]
TimeSpan overlap_times_x(RealRect mover, Vec2 velocity, RealRect block) {
    return overlap_times(snapped(block.left - mover.right), snapped(block.right - mover.left),
                         velocity.x);
}
// [/overlap_times_x]

TimeSpan overlap_times_y(RealRect mover, Vec2 velocity, RealRect block) {
    return overlap_times(snapped(block.top - mover.bottom), snapped(block.bottom - mover.top),
                         velocity.y);
}

// [sweep_polygon]
TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const ConvexPolygon corners = polygon_of(mover);
    TimeSpan common{-infinity, infinity};
    for (const Vec2 axis : axes_to_test(polygon)) {
        const Shadow mine = shadow_of(corners, axis);
        const Shadow its = shadow_of(polygon, axis);
        const TimeSpan span =
            overlap_times(snapped(its.low - mine.high), snapped(its.high - mine.low),
                          speed_along(axis, velocity));
        common = {std::max(common.enter, span.enter), std::min(common.leave, span.leave)};
    }
    return common;
}
// [/sweep_polygon]

// [nudge]
std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach) {
    std::vector<double> shifts{0};
    for (const Shadow range : blocked) shifts.insert(shifts.end(), {range.low, range.high});
    std::ranges::sort(shifts);

    std::optional<double> best;
    for (const double shift : shifts) {
        const auto blocks = [shift](Shadow range) {
            return snapped(shift - range.low) > 0 && snapped(range.high - shift) > 0;
        };
        if (snapped(std::abs(shift) - reach) > 0 || std::ranges::any_of(blocked, blocks)) continue;
        if (!best || snapped(std::abs(shift) - std::abs(*best)) < 0) best = shift;
    }
    return best;
}
// [/nudge]

// ---- Outlines, gaps and contacts ----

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
    constexpr double infinity = std::numeric_limits<double>::infinity();
    RealRect rect{infinity, infinity, -infinity, -infinity};
    for (const Vec2 corner : outline)
        rect = union_of(rect, {corner.x, corner.y, corner.x, corner.y});
    return rect;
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

FlatPiece piece_of(const FlatShape& shape) {
    if (size_of(shape.core) == Vec2{0}) return circle_piece(centre_of(shape.core), shape.rounding);
    return {.corners = polygon_of(shape.core), .rounding = shape.rounding};
}

namespace {

// Calls visit(a, b) for each side of the piece, and of the rect, as seen from each corner of the
// other. The rect touches the piece when it has moved onto one of these lines.
template <class Visit>
void for_each_meeting(RealRect rect, const ConvexPolygon& corners, const Visit& visit) {
    const auto [left, top, right, bottom] = rect;
    const std::array<Vec2, 4> mine{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    const bool is_point = size_of(rect) == Vec2{0};
    Vec2 before = corners.back();
    for (const Vec2 corner : corners) {
        for (std::size_t i = 0; i < (is_point ? 1 : mine.size()); ++i) {
            visit(before - mine[i], corner - mine[i]);
            if (!is_point) visit(corner - mine[i], corner - mine[(i + 1) % mine.size()]);
        }
        before = corner;
    }
}

// How far a point goes from (0, 0) along `way` before it enters, and leaves, all that is within
// `radius` of those lines.
TimeSpan span_within(double radius, RealRect rect, Vec2 way, const ConvexPolygon& corners) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    TimeSpan all{infinity, -infinity};
    const auto cover = [&](double enter, double leave) {
        all = {std::min(all.enter, enter), std::max(all.leave, leave)};
    };
    const Vec2 across{-way.y, way.x};
    for_each_meeting(rect, corners, [&](Vec2 a, Vec2 b) {
        if (const double aside = dot(a, across); std::abs(aside) < radius) {
            const double half_chord = std::sqrt((radius - aside) * (radius + aside));
            cover(dot(a, way) - half_chord, dot(a, way) + half_chord);
        }
        if (a == b) return;
        const Vec2 out = radius * normalize(Vec2{b.y - a.y, a.x - b.x});
        for (const Vec2 shift : {out, -out}) {
            const double from = dot(a + shift, across);
            const double to = dot(b + shift, across);
            if ((from < 0) == (to < 0)) continue;
            const double far = dot(a + shift + (b - a) * (from / (from - to)), way);
            cover(far, far);
        }
    });
    return all;
}

FlatSweep sweep_round(const FlatShape& shape, Vec2 motion, const FlatPiece& piece) {
    const double speed = length(motion);
    if (speed == 0) {
        const Gap2 gap = gap_to(shape, piece);
        const auto [enter, leave] = overlap_times(snapped(gap.width), 1, 0);
        return {enter, leave, gap.normal};
    }
    const Vec2 way = motion / speed;
    const double radius = shape.rounding + piece.rounding;
    const TimeSpan deep = span_within(radius - pixel_tolerance, shape.core, way, piece.corners);
    if (deep.enter >= deep.leave) return {deep.enter, deep.leave};

    auto [enter, leave] = span_within(radius, shape.core, way, piece.corners);
    if (deep.enter >= 0) enter = std::max(snapped(enter), 0.0);
    if (deep.leave <= 0) leave = std::min(snapped(leave), 0.0);
    return {enter / speed, leave / speed, gap_to(moved_by(shape, enter * way), piece).normal};
}

}  // namespace

Gap2 gap_to(const FlatShape& shape, const FlatPiece& piece) {
    Gap2 gap{{0, -1}, -std::numeric_limits<double>::infinity()};
    for_each_axis(shape.core, piece.corners, [&](Vec2 axis, Shadow travel) {
        gap = wider(wider(gap, {-axis, travel.low}), {axis, -travel.high});
    });
    if (gap.width > 0) {
        // They are further apart than on any of those axes if a corner faces a corner.
        Vec2 nearest{std::numeric_limits<double>::infinity()};
        for_each_meeting(shape.core, piece.corners, [&](Vec2 a, Vec2 b) {
            const double share = a == b ? 0 : -dot(a, b - a) / dot(b - a, b - a);
            const Vec2 point = a + std::clamp(share, 0.0, 1.0) * (b - a);
            if (dot(point, point) < dot(nearest, nearest)) nearest = point;
        });
        const double far = length(nearest);
        if (far > gap.width + 1e-10) gap = {-nearest / far, far};
    }
    return {gap.normal, gap.width - shape.rounding - piece.rounding};
}

Vec2 point_facing(const FlatShape& shape, const FlatPiece& piece, Vec2 normal) {
    const Vec2 centre = centre_of(shape.core);
    const Vec2 tangent{-normal.y, normal.x};
    double height = -std::numeric_limits<double>::infinity();
    for (const Vec2 corner : piece.corners) height = std::max(height, dot(corner - centre, normal));
    Shadow face{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    for (const Vec2 corner : piece.corners) {
        if (snapped(dot(corner - centre, normal) - height) < 0) continue;
        const double along = dot(corner - centre, tangent);
        face = {std::min(face.low, along), std::max(face.high, along)};
    }
    // The shape leads with a corner, or with the middle of a side.
    const Vec2 half = size_of(shape.core) / 2.0;
    const Vec2 lead = -half * sign(Vec2{snapped(normal.x * half.x), snapped(normal.y * half.y)});
    const double along = std::clamp(dot(lead, tangent), face.low, face.high);
    return centre + along * tangent + (height + piece.rounding) * normal;
}

FlatHit contact_with(const FlatShape& shape, const FlatPiece& piece) {
    const Gap2 gap = gap_to(shape, piece);
    return {{piece.id, point_facing(shape, piece, gap.normal), gap.normal}, gap.width};
}

FlatSweep sweep_piece(const FlatShape& shape, Vec2 motion, const FlatPiece& piece) {
    if (shape.rounding + piece.rounding > 2 * pixel_tolerance) {
        return sweep_round(shape, motion, piece);
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    FlatSweep sweep{-infinity, infinity};
    for_each_axis(shape.core, piece.corners, [&](Vec2 axis, Shadow travel) {
        const double speed = speed_along(axis, motion);
        const auto [enter, leave] = overlap_times(snapped(travel.low), snapped(travel.high), speed);
        if (speed != 0) {
            const Vec2 normal = speed > 0 ? -axis : axis;
            const double later = snapped((enter - sweep.enter) * std::abs(speed));
            if (later > 0 || (later == 0 && normal.y < sweep.normal.y)) sweep.normal = normal;
        }
        sweep.enter = std::max(sweep.enter, enter);
        sweep.leave = std::min(sweep.leave, leave);
    });
    return sweep;
}

}  // namespace seamless
