#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/against_piece.hpp"
#include "lessons/swept/headroom.hpp"
#include "lessons/swept/mover.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"

namespace seamless::lessons {

// The functions that a step is made of. Left alone, they are the book's.
struct CapsuleParts : ShapeParts {
    Part<seamless::has_headroom> has_headroom{};
};

// The player as it is now, standing or crouching.
Capsule capsule_of(const Mover& mover, const PlayerSettings& settings);

// Chapter 17: step_platforms for a player who has a height, and can crouch.
StepReport step_capsule(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                        Input input, double dt, const CapsuleParts& parts = {});

}  // namespace seamless::lessons
