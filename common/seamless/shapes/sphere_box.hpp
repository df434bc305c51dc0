#pragma once

#include <optional>

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// The point of the solid box that is nearest to `point`: the point itself, if it is inside.
Vec3 closest_point(const Box& box, Vec3 point);

// How the sphere meets the box, or nothing if they are apart. Just touching is a contact of
// depth 0.
std::optional<Contact> find_contact(const Sphere& sphere, const Box& box);

// The smallest box along the world's axes that holds this one.
Bounds world_bounds(const Box& box);

}  // namespace seamless
