#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/slope_parts.hpp"
#include "lessons/swept/step_report.hpp"

namespace seamless::lessons {

// Chapter 14: as chapter 13, and it knows ground from wall, so it walks on slopes and up kerbs.
StepReport step_slopes(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                       Input input, double dt, const SlopeParts& parts = {});

}  // namespace seamless::lessons
