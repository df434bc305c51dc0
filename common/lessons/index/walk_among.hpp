#pragma once

#include <cstdint>

#include "lessons/index/piece_index.hpp"
#include "seamless/character/actor.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"

namespace seamless::lessons {

struct SearchCounts {
    int questions = 0;  // for the nearest point
    std::int64_t bounds_tests = 0;
    int box_tests = 0;
};

struct Walked {
    Moved moved{};
    SearchCounts counts{};
};

// Takes an actor through the step that the world has just advanced by. The controller is the
// library's, but `index` answers its questions.
//
// The index must begin with the pieces of the world's level. It may have more, which keep still,
// so that a million of them need not be in two trees. Only the controller sees those: the
// library's way out of the solid, and its leap through open air, do not.
Walked walk_among(const PieceIndex& index, Actor& actor, const World& world,
                  const PlayerSettings& settings, Input input);

}  // namespace seamless::lessons
