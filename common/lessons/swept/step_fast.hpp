#pragma once

#include "lessons/namespace.hpp"
#include "lessons/part.hpp"
#include "lessons/swept/distance_to_leave.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/step_report.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

// The functions that a step is made of. Left alone, they are the book's.
struct FastParts {
    Part<seamless::time_to_reach> time_to_reach{};
    Part<seamless::distance_to_leave> distance_to_leave{};
};

// Chapter 13: as chapter 12, at any speed and from any starting place.
StepReport step_fast(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                     Input input, double dt, const FastParts& parts = {});

}  // namespace seamless::lessons
