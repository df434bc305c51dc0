#include "lessons/swept/step_clock_only.hpp"
#include "lessons/swept/set_off.hpp"
#include "lessons/swept/walk_or_fly.hpp"

namespace seamless::lessons {

StepReport step_clock_only(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                           Input input, double dt) {
    set_off(mover, walking_velocity(mover, settings, input, dt));

    StepReport report;
    Nearby nearby(level, expected_bounds(mover.body, settings.radius, dt), report);
    // [clock_only]
    mover.time += dt;
    nearby.time = mover.time;
    walk_or_fly(mover, nearby, settings, dt);
    // [/clock_only]

    return_if_fallen(mover, level, settings);
    return report;
}

}  // namespace seamless::lessons
