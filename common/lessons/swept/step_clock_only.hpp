#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/step_report.hpp"

namespace seamless::lessons {

// Chapter 14's controller with a clock and nothing more: the platforms move, and the player takes
// each step among them as if they had always been there. Chapter 15 opens with its faults.
StepReport step_clock_only(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                           Input input, double dt);

}  // namespace seamless::lessons
