#pragma once

#include <optional>

#include "lessons/instruments/seams.hpp"
#include "lessons/sphere/body.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"

namespace seamless::lessons {

// A start from which a player, holding one input at full speed, ends a step just short of a
// seam. Nothing is nudged: this only picks, of all the ways to cross, one of the unlucky ones.
struct RunUp {
    Seam seam;
    Vec3 crossing{0};  // where the sphere's centre passes over the seam
    Body start;
    Input input;
    double stride = 0;  // metres per step
};

inline constexpr int run_up_steps = 4;  // before the one that ends at the seam

enum class SeamKind { Floor, TaggedFloor, Wall };

// For the longest seam of that kind with room for a run-up, if there is one; of equals, the
// nearest to where the player starts.
std::optional<RunUp> plan_run_up(const Level& level, SeamKind kind, const PlayerSettings& settings,
                                 double dt);

}  // namespace seamless::lessons
