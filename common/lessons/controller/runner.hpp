#pragma once

#include <string>

#include "lessons/namespace.hpp"
#include "seamless/character/surroundings.hpp"
#include "seamless/walking/input.hpp"

namespace seamless::lessons {

// The book's controller as it stands after a chapter, from 9 on. From 17 it is the library's.
const Controller& controller_after(int chapter);

// An actor in a world of its own, under the book's rules of walking and crouching.
struct Runner {
    World world;
    Actor actor{};
    bool crouching = false;
    Moved moved{};  // in the latest step
};

// At the start of the stage. Runners that are given copies of one world share its level.
Runner start_runner(World world, const PlayerSettings& settings);

// One that has fallen out of the level comes back to the start.
void step_runner(Runner& runner, const Controller& core, const PlayerSettings& settings,
                 Input input, double dt);

// "on the ground", "in the air", "wedged" or "crushed"
std::string footing_in_words(const Runner& runner);

// Whether it moves a player through open air, which a file that has only been begun does not.
bool is_written(const Controller& core);

}  // namespace seamless::lessons
