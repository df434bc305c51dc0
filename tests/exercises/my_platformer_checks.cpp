// The checks of my_platformer.cpp are the 2D trials in common/lessons/trials.

#include "exercises/trial_checks.hpp"
#include "lessons/platformer/versions.hpp"
#include "lessons/trials/platformer_trials.hpp"
#include "sim/not_written.hpp"

using namespace seamless;

static PlatformerVerdict with_yours(const PlatformerTrial& trial) {
    if (!is_written(my_platformer::move_and_slide)) throw NotWritten("controller");
    if (trial.chapter == 21) return attempt(trial, SideOnMove{my_platformer::move_and_slide});
    return attempt(trial, PlatformerStep{my_platformer::move_and_slide});
}

[[maybe_unused]] static const bool registered =
    register_trials(platformer_trials(), with_yours, {4, 5, 21});
