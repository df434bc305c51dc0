#pragma once

// The level as the warm-ups of Part III see it: a plain list of boxes.

#include <optional>
#include <vector>

#include "lessons/warm_ups/few.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

struct Nearby {
    struct Report {
        Few<Contact, 8> used;  // contacts for the window to draw
    };

    std::vector<Box> boxes;
    Report report{};
};

// The part of a box that is nearest to a point. Its value is the number of the box's axes along
// which the point lies beyond the box.
enum class Feature { Inside = 0, Face = 1, Edge = 2, Corner = 3 };

struct SolidContact : Contact {
    Feature feature = Feature::Face;
};

// The sphere's contact with the nearest point of all the boxes, or nothing if they are apart.
std::optional<SolidContact> deepest_contact(const Nearby& nearby, const Sphere& sphere);

// The fraction of `motion` after which the sphere first touches a box, or nothing if it never does.
std::optional<double> first_hit(const Nearby& nearby, const Sphere& sphere, Vec3 motion);

// A sphere that is smaller by this many metres can be swept along what the real one touches.
double skin_of(const Sphere& sphere);

}  // namespace seamless::lessons
