#pragma once

// What chapter 9's exercises are, and what they may use.

#include "lessons/sphere/body.hpp"
#include "lessons/sphere/player_state.hpp"
#include "seamless/shapes/shapes.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Body respond(Body body, const Contact& contact);
PlayerState next_state(PlayerState state, bool jumped, bool touched);

}  // namespace exercise
