#pragma once

#include <vector>

#include "lessons/index/walk_among.hpp"

// Players who wander by themselves, and pass through each other.
struct Crowd {
    seamless::World world{};  // for its clock
    std::vector<seamless::Actor> members{};
    int steps = 0;  // taken so far
};

// A crowd that is about to drop out of the sky, all round a place.
Crowd gather_crowd(int count, const seamless::World& world, seamless::Vec3 place,
                   const seamless::PlayerSettings& settings);

// The same crowd always takes the same step, so a past step can be worked out again.
void step_crowd(Crowd& crowd, const seamless::PieceIndex& index,
                const seamless::PlayerSettings& settings, double dt);
