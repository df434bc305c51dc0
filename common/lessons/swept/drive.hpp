#pragma once

#include "lessons/index/searched_level.hpp"
#include "lessons/sphere/behaviours.hpp"
#include "lessons/swept/expected_bounds.hpp"
#include "lessons/swept/mover.hpp"

namespace seamless::lessons {

// The first phase of every step: input, jump and gravity change the velocity.
void drive(Mover& mover, const PlayerSettings& settings, Input input, double dt);

// The velocity that `drive` asks for. Like the input, it is measured against the platform that the
// player is on, or has just left.
Vec3 walking_velocity(Mover mover, const PlayerSettings& settings, Input input, double dt);

// The last phase: a player far below the level goes back to the start. The clock runs on.
void return_if_fallen(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings);

}  // namespace seamless::lessons
