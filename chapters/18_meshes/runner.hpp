#pragma once

#include <string>

#include "seamless/character/actor.hpp"
#include "seamless/walking/input.hpp"

namespace seamless {

// An actor in a world of its own, under the book's rules of walking and crouching.
struct Runner {
    World world;
    Actor actor{};
    bool crouching = false;
    bool crushed = false;
};

void step_runner(Runner& runner, const PlayerSettings& settings, Input input, double dt);

// "on the ground", "in the air" or "crushed"
std::string footing_in_words(const Runner& runner);

}  // namespace seamless
