#pragma once

#include <cmath>

#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless {

RealRect moved_by(RealRect rect, Vec2 offset);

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

}  // namespace seamless
