#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/feature.hpp"

namespace seamless::lessons {

// A contact with a shape of any kind. Its depth is negative if there is a gap.
struct ShapeContact : FeatureContact {
    Vec3 along{0};    // the direction of an edge, with length 1; otherwise 0
    double rise = 0;  // a capsule really touches this far above `point`
};

// Which way the edge of a contact with this box runs, or 0 if it is not on an edge.
inline Vec3 edge_direction(const FeatureContact& contact, const Box& box) {
    if (contact.feature != Feature::Edge) return Vec3{0};
    const auto& [x, y, z] = box.axes;
    const Vec3 lean =
        abs(Vec3{dot(contact.normal, x), dot(contact.normal, y), dot(contact.normal, z)});
    if (lean.x <= lean.y && lean.x <= lean.z) return x;
    return lean.y <= lean.z ? y : z;
}

// The earlier of two times, either of which may be never.
inline std::optional<double> earlier_of(std::optional<double> a, std::optional<double> b) {
    return !a || (b && *b < *a) ? b : a;
}

}  // namespace seamless::lessons
