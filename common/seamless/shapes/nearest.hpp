#pragma once

// How near a capsule's spine is to one shape. Every step asks this, so it is all inline.

#include <algorithm>
#include <bit>
#include <cmath>

#include "seamless/shapes/box_frame.hpp"

namespace seamless {

// The line up the middle of a capsule. With no length, it is the centre of a sphere.
struct Spine {
    Vec3 foot{0};
    double length = 0;
    Vec3 direction = up;

    Vec3 at(double along) const { return foot + along * direction; }
};

// The shortest way from a shape to a spine.
struct Separation {
    Vec3 point{0};   // on the shape
    Vec3 normal{0};  // 0 if the spine is in the shape
    double distance = 0;
    int sharpness = 0;  // 0 on a face, 1 on an edge and 2 at a corner
};

// A box in its own frame.
struct CentredBox {
    Vec3 half_size{0};
};

inline Vec3 direction_to_local(const Box& frame, Vec3 direction) {
    return {dot(direction, frame.axes.x), dot(direction, frame.axes.y),
            dot(direction, frame.axes.z)};
}

// An upright spine, in the frame of a box.
inline Spine spine_in(const Box& frame, Vec3 foot, double length) {
    return {to_local(frame, foot), length, {frame.axes.x.y, frame.axes.y.y, frame.axes.z.y}};
}

// Each `separation` fills in `out` and returns true if the shape is within reach of the spine.

inline bool separation(const CentredBox& box, const Spine& spine, double reach, Separation& out) {
    const Vec3 half = box.half_size;
    const auto overhang_at = [&](double along) {
        return spine.at(along) - clamp(spine.at(along), -half, half);
    };
    // How fast the distance grows, going up the spine. It changes at an even rate between the
    // places where the spine crosses the plane of a face, and is 0 at the nearest point.
    const auto growth_at = [&](double along) { return dot(overhang_at(along), spine.direction); };
    double low = 0;
    Vec3 overhang = spine.foot - clamp(spine.foot, -half, half);
    if (spine.length > 0 && dot(overhang, spine.direction) < 0) {
        double high = spine.length;
        if (growth_at(high) <= 0) low = high;
        for (int axis = 0; axis < 3 && low < high; ++axis) {
            if (spine.direction[axis] == 0) continue;
            for (const double face : {-half[axis], half[axis]}) {
                const double along = (face - spine.foot[axis]) / spine.direction[axis];
                if (low < along && along < high) (growth_at(along) < 0 ? low : high) = along;
            }
        }
        if (low < high) low += (high - low) * growth_at(low) / (growth_at(low) - growth_at(high));
        overhang = overhang_at(low);
    }

    if (dot(overhang, overhang) > reach * reach) return false;
    out.point = spine.at(low) - overhang;
    int axes_beyond = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Exactly over a seam, rounding can put a point just beyond both boxes.
        if (std::abs(overhang[axis]) < touch_tolerance) overhang[axis] = 0;
        axes_beyond += overhang[axis] != 0 ? 1 : 0;
    }
    out.sharpness = std::max(axes_beyond - 1, 0);
    if (axes_beyond <= 1) {
        out.distance = std::abs(overhang.x + overhang.y + overhang.z);
        out.normal = sign(overhang);
    } else {
        out.distance = length(overhang);
        out.normal = overhang * (1 / out.distance);
    }
    return true;
}

// Where an edge comes nearest to a spine.
struct EdgeGap {
    Vec3 offset{0};    // from the edge to the spine
    double share = 0;  // of the way along the edge
};

// `to_foot` is from the start of the edge. Seen along the spine, the spine is a point, and that
// gives a first answer. It changes only if it is beyond an end of the spine.
inline EdgeGap edge_gap(Vec3 to_foot, Vec3 edge, const Spine& spine) {
    const Vec3 seen = edge - dot(edge, spine.direction) * spine.direction;
    const double size = dot(seen, seen);
    const double guess = size > 0 ? std::clamp(dot(to_foot, seen) / size, 0.0, 1.0) : 0;
    const double along = dot(guess * edge - to_foot, spine.direction);
    const Vec3 to_spine = to_foot + std::clamp(along, 0.0, spine.length) * spine.direction;
    const double share = std::clamp(dot(to_spine, edge) / dot(edge, edge), 0.0, 1.0);
    return {to_spine - share * edge, share};
}

// Heights are multiplied by the length of `square`, which saves a square root for each miss.
// `doubts` has a bit for each edge that some of the spine may be beyond.
inline bool separation(const Triangle& triangle, const Spine& spine, double reach, Separation& out,
                       unsigned doubts = 0b111) {
    const Vec3 corners[]{triangle.a, triangle.b, triangle.c};
    const Vec3 edges[]{triangle.b - triangle.a, triangle.c - triangle.b, triangle.a - triangle.c};
    const Vec3 square = cross(edges[0], edges[1]);
    const double scale = dot(square, square);

    // The part of the spine that is nearest to the triangle's plane.
    const double foot = dot(spine.foot - triangle.a, square);
    const double climb = dot(spine.direction, square);
    const double head = foot + spine.length * climb;
    const double height = std::clamp(0.0, std::min(foot, head), std::max(foot, head));
    const double spare = reach * reach * scale - height * height;
    if (spare < 0) return false;
    const double along = height == foot ? 0 : height == head ? spine.length : -foot / climb;

    bool is_over_face = true;
    bool is_beyond[3]{};
    for (; doubts != 0; doubts &= doubts - 1) {
        const int i = std::countr_zero(doubts);
        const Vec3 outward = cross(edges[i], square);
        const double start = dot(spine.foot - corners[i], outward);
        const double rate = dot(spine.direction, outward);
        const double end = start + spine.length * rate;
        const double least = std::min(start, end);
        if (least > 0 && least * least > spare * dot(edges[i], edges[i])) return false;
        is_over_face &= start + along * rate <= 0;
        is_beyond[i] = std::max(start, end) > 0;
    }

    Vec3 offset{0};
    if (!is_over_face) {
        double nearest = reach * reach;
        out.sharpness = 0;
        for (int i = 0; i < 3; ++i) {
            if (!is_beyond[i]) continue;
            const EdgeGap gap = edge_gap(spine.foot - corners[i], edges[i], spine);
            if (dot(gap.offset, gap.offset) > nearest) continue;
            offset = gap.offset;
            nearest = dot(offset, offset);
            out.point = corners[i] + gap.share * edges[i];
            out.sharpness = gap.share == 0 || gap.share == 1 ? 2 : 1;
        }
        if (out.sharpness == 0) return false;
        // Straight out from an edge is still in front of the face, as it is at a seam.
        const Vec3 aside = cross(offset, square);
        if (dot(aside, aside) >= touch_tolerance * touch_tolerance * scale) {
            out.distance = std::sqrt(nearest);
            out.normal = offset * (1 / out.distance);
            return true;
        }
    }
    const double shrink = 1 / std::sqrt(scale);
    const double side = (is_over_face ? height : dot(offset, square)) * shrink;
    if (is_over_face) out.point = spine.at(along) - side * shrink * square;
    out.distance = std::abs(side);
    out.normal = (out.distance < touch_tolerance ? 0 : std::copysign(shrink, side)) * square;
    out.sharpness = 0;
    return true;
}

// How far a capsule can surely go along `way` before it touches the shape. Past `limit`, any larger
// number may stand for the answer. If it meets a face, this is just how far it goes.

inline double clear_run(const CentredBox& box, const Spine& spine, double radius, Vec3 way,
                        double limit) {
    const Vec3 half = box.half_size + radius + spine.length / 2 * abs(spine.direction);
    const Vec3 middle = spine.at(spine.length / 2);
    double enter = 0;
    double leave = limit;
    for (int axis = 0; axis < 3; ++axis) {
        const double slowness = 1 / std::max(std::abs(way[axis]), 1e-100);
        const double ahead = std::signbit(way[axis]) ? middle[axis] : -middle[axis];
        enter = std::max(enter, (ahead - half[axis]) * slowness);
        leave = std::min(leave, (ahead + half[axis] + touch_tolerance) * slowness);
    }
    return enter <= leave ? enter : INFINITY;
}

// For a ball at the origin, which has yet to reach this point, or a line that is seen end on.
inline double run_to(Vec3 point, Vec3 way, double radius) {
    const double speed = dot(way, way);
    const double ahead = dot(point, way);
    const Vec3 aside = cross(point, way);
    const double spare = radius * radius * speed - dot(aside, aside);
    if (dot(point, point) <= radius * radius) return 0;
    return spare < 0 || ahead <= 0 ? INFINITY : (ahead - std::sqrt(spare)) / speed;
}

// For a sphere it is exact at the edges too.
inline double clear_run(const Triangle& triangle, const Spine& spine, double radius, Vec3 way,
                        double limit) {
    const Vec3 edges[]{triangle.b - triangle.a, triangle.c - triangle.b, triangle.a - triangle.c};
    const Vec3 square = cross(edges[0], edges[1]);
    const double middle = dot(spine.at(spine.length / 2) - triangle.a, square);
    const double gap = std::abs(middle) -
                       spine.length / 2 * std::abs(dot(spine.direction, square)) -
                       radius * length(square);
    const double closing = middle > 0 ? -dot(way, square) : dot(way, square);
    const double to_plane = gap <= 0 ? 0 : closing > 0 ? gap / closing : INFINITY;
    if (to_plane > limit || spine.length > 0) return to_plane;

    const Vec3 there = spine.foot + to_plane * way;
    const Vec3 corners[]{triangle.a - there, triangle.b - there, triangle.c - there};
    const Vec3 outwards[]{cross(edges[0], square), cross(edges[1], square),
                          cross(edges[2], square)};
    const auto is_inside = [&](int i) { return dot(outwards[i], corners[i]) >= 0; };
    if (is_inside(0) && is_inside(1) && is_inside(2)) return to_plane;

    double to_rim = INFINITY;
    for (int i = 0; i < 3; ++i) {
        if (is_inside(i) && dot(outwards[i], way) <= 0) continue;  // it will never be outside
        const Vec3 edge = edges[i];
        const double size = dot(edge, edge);
        const double start = -dot(corners[i], edge) / size;
        const double rate = dot(way, edge) / size;
        double run = run_to(corners[i] + start * edge, way - rate * edge, radius);
        if (run >= to_rim) continue;
        const double share = start + run * rate;
        if (share < 0 || share > 1) run = run_to(corners[share < 0 ? i : (i + 1) % 3], way, radius);
        to_rim = std::min(to_rim, run);
    }
    return to_plane + to_rim;
}

// Takes a capsule that has `gone` some way along `way`, which has length 1, on until it touches the
// shape. Returns whether it does so within `limit`. A convex shape lies wholly behind the plane
// through its nearest point, so the capsule can always go as far as that plane.
template <class Shape>
bool advance_to(const Shape& shape, Spine spine, double radius, Vec3 way, double limit,
                double& gone, Separation& out) {
    constexpr int most_hops = 50;  // a graze halves what is left with each
    const Vec3 start = spine.foot;
    for (int hop = 0; hop < most_hops; ++hop) {
        spine.foot = start + gone * way;
        if (!separation(shape, spine, radius + limit - gone, out)) return false;
        const double gap = out.distance - radius;
        const double closing = -dot(way, out.normal);
        if (gap <= touch_tolerance / 100) break;
        if (gap > closing * (limit - gone)) return false;
        gone += gap / closing;
    }
    return true;
}

}  // namespace seamless
