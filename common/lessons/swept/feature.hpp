#pragma once

#include <cmath>
#include <optional>

#include "lessons/namespace.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [feature]
// The part of a box that is nearest to a point. Its value is the number of the box's axes along
// which the point lies beyond the box.
enum class Feature { Inside = 0, Face = 1, Edge = 2, Corner = 3 };

struct FeatureContact : Contact {
    Feature feature = Feature::Face;
};
// [/feature]

// [overhang]
// How far a coordinate lies beyond the range from -half to half, with its sign. Exactly over a
// seam, rounding can put a centre just beyond both boxes, so that little counts as nothing.
inline double overhang(double coordinate, double half) {
    const double beyond = std::abs(coordinate) - half;
    return beyond < touch_tolerance ? 0 : std::copysign(beyond, coordinate);
}
// [/overhang]

// Chapter 8's find_contact, which also says what it touched. A face's normal is exactly one of the
// box's axes, however far the box is from the origin.
// [find_feature_contact]
inline std::optional<FeatureContact> find_feature_contact(const Sphere& sphere, const Box& box) {
    const Vec3 local = to_local(box, sphere.centre);
    const Vec3 beyond{overhang(local.x, box.half_size.x), overhang(local.y, box.half_size.y),
                      overhang(local.z, box.half_size.z)};
    const double reach = sphere.radius + touch_tolerance;
    if (dot(beyond, beyond) > reach * reach) return std::nullopt;

    const int axes_beyond = (beyond.x != 0) + (beyond.y != 0) + (beyond.z != 0);
    if (axes_beyond == 0) return FeatureContact{contact_from_inside(sphere, box), Feature::Inside};

    const double separation = length(beyond);
    const Vec3 normal = direction_to_world(box, beyond / separation);
    return FeatureContact{{sphere.centre - separation * normal, normal, sphere.radius - separation},
                          static_cast<Feature>(axes_beyond)};
}
// [/find_feature_contact]

}  // namespace seamless::lessons
