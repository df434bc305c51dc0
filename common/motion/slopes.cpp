#include "motion/slopes.hpp"

#include "motion/walk_or_fly.hpp"

namespace seamless {

StepReport step_slopes(Mover& mover, const Level& level, const PlayerSettings& settings,
                       Input input, double dt, const SlopeParts& parts) {
    drive(mover, settings, input, dt);

    StepReport report;
    Nearby nearby(level, expected_bounds(mover.body, settings.radius, dt), report);
    walk_or_fly(mover, nearby, settings, dt, parts);

    return_if_fallen(mover, level, settings);
    return report;
}

}  // namespace seamless
