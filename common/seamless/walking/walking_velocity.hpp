#pragma once

#include "seamless/character/actor.hpp"
#include "seamless/walking/input.hpp"

namespace seamless {

// The velocity that the book's rules ask for, after one step of input, jump and gravity. Like the
// input, it is measured against the platform that the player is on, or has just left.
Vec3 walking_velocity(const Actor& actor, const PlayerSettings& settings, Input input, double dt);

// A new actor, with the place and the build of a stage's Player.
Actor actor_from(const PlayerSettings& settings);

}  // namespace seamless
