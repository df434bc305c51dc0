#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/mover.hpp"
#include "lessons/swept/walker.hpp"

namespace seamless::lessons {

// Moves the player by its velocity: on the ground, in the air, or some of each.
void walk_or_fly(Mover& mover, Nearby& nearby, const PlayerSettings& settings, double dt,
                 const SlopeParts& parts = {});

}  // namespace seamless::lessons
