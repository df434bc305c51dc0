#pragma once

#include <optional>

#include "geometry/shapes.hpp"

namespace seamless {

// [feature]
// The part of a box that is nearest to a point. Its value is the number of the box's axes along
// which the point lies beyond the box.
enum class Feature { Inside = 0, Face = 1, Edge = 2, Corner = 3 };

struct FeatureContact : Contact {
    Feature feature = Feature::Face;
};
// [/feature]

// Chapter 8's find_contact, which also says what it touched. A face's normal is exactly one of the
// box's axes, however far the box is from the origin.
std::optional<FeatureContact> find_feature_contact(const Sphere& sphere, const Box& box);

}  // namespace seamless
