#pragma once

#include "lessons/controller/runner.hpp"

namespace seamless {

// How many times the controller asks for the nearest point, if this runner takes a step.
int count_questions(Runner runner, const Controller& core, const PlayerSettings& settings,
                    Input input, double dt);

}  // namespace seamless
