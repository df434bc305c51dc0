#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/plane.hpp"

namespace seamless::lessons {

// The point nearest to `wish` that every plane allows, or nothing if they leave no room. There is
// only one such point, so the order of the planes does not matter.
std::optional<Vec3> nearest_allowed(Vec3 wish, const Planes& planes);

// Adds the limit "do not move against this normal", unless the list has it already.
void block_direction(Planes& limits, Vec3 normal);

// What is left of a velocity, or a motion, under limits made by block_direction.
Vec3 allowed_velocity(Vec3 wish, const Planes& limits);

}  // namespace seamless::lessons
