#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/move_character.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// expected_bounds for a capsule.
Bounds room_for_step(const Capsule& capsule, Vec3 velocity, double dt);

// move_character for a capsule, whose stretch is nearby.stretch. The mover's position is its
// middle.
void move_capsule(Mover& mover, Vec3 wish, Nearby& nearby, const PlayerSettings& settings,
                  double dt);

}  // namespace seamless::lessons
