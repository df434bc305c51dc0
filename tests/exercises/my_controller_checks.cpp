// The checks of my_controller.cpp are the trials in common/lessons/trials.

#include "exercises/trial_checks.hpp"
#include "lessons/controller/yours.hpp"
#include "lessons/trials/trial.hpp"
#include "sim/not_written.hpp"

using namespace seamless;

static TrialVerdict with_yours(const Trial& trial) {
    if (!is_written(my_controller::yours)) throw NotWritten("controller");
    return attempt(trial, my_controller::yours);
}

[[maybe_unused]] static const bool registered =
    register_trials(all_trials(), with_yours, {9, 12, 13, 14, 15, 17});
