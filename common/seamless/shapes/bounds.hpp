#pragma once

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// [bounds_overlap]
// Touching counts. y comes last because, in a wide level, it rules out the fewest.
inline bool bounds_overlap(const Bounds& a, const Bounds& b) {
    if (a.high.x < b.low.x || b.high.x < a.low.x) return false;
    if (a.high.z < b.low.z || b.high.z < a.low.z) return false;
    return a.low.y <= b.high.y && b.low.y <= a.high.y;
}
// [/bounds_overlap]

inline bool bounds_contain(const Bounds& outer, const Bounds& inner) {
    return outer.low.x <= inner.low.x && inner.high.x <= outer.high.x &&
           outer.low.y <= inner.low.y && inner.high.y <= outer.high.y &&
           outer.low.z <= inner.low.z && inner.high.z <= outer.high.z;
}

inline Bounds widened(const Bounds& bounds, double margin) {
    return {bounds.low - margin, bounds.high + margin};
}

inline Bounds union_of(const Bounds& a, const Bounds& b) {
    return {min(a.low, b.low), max(a.high, b.high)};
}

// Everything within `reach` of the straight path between two points, and the corners besides.
inline Bounds path_bounds(Vec3 from, Vec3 to, double reach) {
    return {min(from, to) - reach, max(from, to) + reach};
}

}  // namespace seamless
