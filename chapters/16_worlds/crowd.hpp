#pragma once

#include <vector>

#include "lessons/index/searched_level.hpp"
#include "lessons/swept/mover.hpp"
#include "lessons/swept/nearby.hpp"
#include "seamless/character/player_settings.hpp"

// Players who wander by themselves, and pass through each other.
struct Crowd {
    std::vector<seamless::Mover> members;
    int steps = 0;  // taken so far
};

// A crowd that is about to drop out of the sky, all round the player.
Crowd gather_crowd(int count, const seamless::Mover& player);

// The same crowd always takes the same step, so a past step can be worked out again.
void step_crowd(Crowd& crowd, const seamless::SearchedLevel& level,
                const seamless::PlayerSettings& settings, double dt);
