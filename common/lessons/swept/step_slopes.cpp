#include "lessons/swept/step_slopes.hpp"
#include "lessons/swept/set_off.hpp"
#include "lessons/swept/walk_or_fly.hpp"

namespace seamless::lessons {

// [step_slopes]
StepReport step_slopes(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                       Input input, double dt, const SlopeParts& parts) {
    set_off(mover, walking_velocity(mover, settings, input, dt));

    StepReport report;
    Nearby nearby(level, expected_bounds(mover.body, settings.radius, dt), report);
    walk_or_fly(mover, nearby, settings, dt, parts);

    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_slopes]

}  // namespace seamless::lessons
