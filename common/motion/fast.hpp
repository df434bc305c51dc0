#pragma once

#include "geometry/distance_to_leave.hpp"
#include "geometry/part.hpp"
#include "geometry/time_to_reach.hpp"
#include "motion/drive.hpp"
#include "world/step_report.hpp"

namespace seamless {

// The functions that a step is made of. Left alone, they are the book's.
struct FastParts {
    Part<seamless::time_to_reach> time_to_reach{};
    Part<seamless::distance_to_leave> distance_to_leave{};
};

// Chapter 13: as chapter 12, at any speed and from any starting place.
StepReport step_fast(Mover& mover, const Level& level, const PlayerSettings& settings, Input input,
                     double dt, const FastParts& parts = {});

}  // namespace seamless
