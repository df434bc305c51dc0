#pragma once

#include <string>

#include "draw/scenery.hpp"
#include "lessons/controller/runner.hpp"
#include "seamless/stage/game_stage.hpp"
#include "seamless/walking/race.hpp"

namespace seamless {

// How chapters 17 and 18 show their player.

inline constexpr const char* person_keys =
    "Arrows or WASD: move     Space: jump     C: crouch     Drag: orbit     Wheel: zoom";

// Where it is, what it is doing, and how its race stands.
std::string person_in_words(const Runner& runner, const Race& race, const Route& route);

// The checkpoints and the goal, with confetti for a winner.
void draw_race(Scene& scene, const Route& route, const Race& race, double time);

// A pink outline, with its name over its head.
void draw_ghost_capsule(Scene& scene, const Capsule& ghost, const std::string& name);

}  // namespace seamless
