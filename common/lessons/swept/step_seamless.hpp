#pragma once

#include "lessons/part.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/push_clear.hpp"
#include "lessons/swept/substeps.hpp"
#include "lessons/swept/without_launch.hpp"

namespace seamless::lessons {

// The functions that a step is made of. Left alone, they are the book's.
struct SeamlessParts {
    Part<seamless::count_substeps> count_substeps{};
    Part<seamless::push_clear> push_clear{};
    Part<seamless::without_launch> without_launch{};
};

// Chapter 12: advances the player by dt seconds, along a path that no seam can change.
StepReport step_seamless(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                         Input input, double dt, const SeamlessParts& parts = {});

}  // namespace seamless::lessons
