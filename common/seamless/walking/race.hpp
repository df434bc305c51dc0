#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "seamless/shapes/shapes.hpp"
#include "seamless/walking/input.hpp"

namespace seamless {

// Where a race must go. None of these boxes is solid, and no controller knows of them.
struct Route {
    std::vector<Box> checkpoints;  // to be touched in this order
    std::optional<Box> goal;       // without one there is no race
};

// How far one player has got along a Route.
struct Race {
    double seconds = 0;      // from the first input to the goal
    std::size_t passed = 0;  // checkpoints
    bool finished = false;
};

// The checkpoint or the goal that must be touched next. Null if there is nothing left to touch.
const Box* next_target(const Race& race, const Route& route);

// Call it after each step, with that step's input. It only watches: it never moves the player.
void follow_race(Race& race, const Route& route, const Sphere& player, Input input, double dt);

}  // namespace seamless
