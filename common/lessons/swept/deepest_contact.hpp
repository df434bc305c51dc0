#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/feature.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

struct SolidContact : FeatureContact {
    const Piece* piece = nullptr;
    Vec3 along{0};    // the direction of an edge, with length 1; otherwise 0
    double rise = 0;  // a capsule really touches this far above `point`
};

// The sphere's contact with the nearest point of the whole solid, or nothing if they are apart.
// While the centre is outside the solid, this does not depend on how the solid is cut.
std::optional<SolidContact> deepest_contact(Nearby& nearby, const Sphere& sphere);

// The deepest contact of the same sphere a hair lower: whatever it rests on most squarely.
std::optional<SolidContact> contact_below(Nearby& nearby, const Sphere& sphere);

}  // namespace seamless::lessons
