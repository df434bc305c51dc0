#pragma once

#include "lessons/namespace.hpp"
#include "lessons/sphere/body.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// Each behaviour changes the velocity and nothing else.

// Brings the horizontal velocity nearer to what the input asks for.
void walk(Body& body, const PlayerSettings& settings, Input input, double dt);

// Sets the upward speed.
void jump(Body& body, const PlayerSettings& settings);

// Runs gravity.
void fall(Body& body, const PlayerSettings& settings, double dt);

// Whether the body is so far below the level that it should be put back at the start. By this time,
// a lift may have taken part of the level far below where the stage placed it.
bool has_fallen_out(const Body& body, const Level& level, double time = 0);

}  // namespace seamless::lessons
