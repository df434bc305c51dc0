#pragma once

#include "seamless/character/headroom.hpp"
#include "seamless/character/mover.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"
#include "seamless/world/against_piece.hpp"

namespace seamless {

// The functions that a step is made of. Left alone, they are the book's.
struct CapsuleParts : ShapeParts {
    Part<seamless::has_headroom> has_headroom{};
};

// The player as it is now, standing or crouching.
Capsule capsule_of(const Mover& mover, const PlayerSettings& settings);

// Chapters 17 and 18: step_platforms for a player who has a height, and can crouch.
StepReport step_capsule(Mover& mover, const Level& level, const PlayerSettings& settings,
                        Input input, double dt, const CapsuleParts& parts = {},
                        Level::Memory* memory = nullptr);

}  // namespace seamless
