#pragma once

#include <algorithm>
#include <cmath>

#include "seamless/shapes/vector.hpp"

namespace seamless {

// [real_rect]
// A rectangle whose edges are lines with no thickness, anywhere between pixels. y points down.
struct RealRect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    bool operator==(const RealRect&) const = default;
};
// [/real_rect]

inline RealRect moved_by(RealRect rect, Vec2 offset) {
    return {rect.left + offset.x, rect.top + offset.y, rect.right + offset.x,
            rect.bottom + offset.y};
}

inline Vec2 centre_of(RealRect rect) {
    return {(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}

inline Vec2 size_of(RealRect rect) {
    return {rect.right - rect.left, rect.bottom - rect.top};
}

inline RealRect widened(RealRect rect, double margin) {
    return {rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

inline RealRect union_of(RealRect a, RealRect b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

// All that the rect passes over in that motion, and the corners besides.
inline RealRect swept_by(RealRect rect, Vec2 motion) {
    return union_of(rect, moved_by(rect, motion));
}

// Touching counts.
inline bool bounds_overlap(RealRect a, RealRect b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// Whether they share some area. Touching along an edge or at a corner is not enough.
bool penetrates(RealRect a, RealRect b);

// [snapped]
// Edges this close, in pixels, are touching. Too low, and rounding turns a seam into a step.
// Too high, and the player stops visibly short of a wall.
inline constexpr double pixel_tolerance = 1e-6;

inline double snapped(double gap) {
    return std::abs(gap) <= pixel_tolerance ? 0 : gap;
}
// [/snapped]

// Whether they penetrate by more than rounding can explain.
inline bool is_embedded(RealRect a, RealRect b) {
    return snapped(b.right - a.left) > 0 && snapped(a.right - b.left) > 0 &&
           snapped(b.bottom - a.top) > 0 && snapped(a.bottom - b.top) > 0;
}

// [time_span]
// A stretch of time, in seconds from now. Negative times are in the past.
struct TimeSpan {
    double enter = 0;
    double leave = 0;
};
// [/time_span]

// When a mover that keeps this velocity overlaps the block, judged on one axis alone. "Always"
// is from -infinity to infinity, and "never" is from infinity to -infinity.
TimeSpan overlap_times_x(RealRect mover, Vec2 velocity, RealRect block);
TimeSpan overlap_times_y(RealRect mover, Vec2 velocity, RealRect block);

}  // namespace seamless
