#include "lessons/swept/step_platforms.hpp"
#include "lessons/swept/move_character.hpp"

namespace seamless::lessons {

// [step_platforms]
StepReport step_platforms(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                          Input input, double dt, const PlatformParts& parts) {
    StepReport report;
    if (dt <= 0) return report;  // the game is paused
    const Vec3 wish = walking_velocity(mover, settings, input, dt);
    const Body expected{mover.body.position, wish + mover.drift};
    Nearby nearby(level, expected_bounds(expected, settings.radius, dt), report);
    move_character(mover, wish, nearby, settings, dt, parts);
    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_platforms]

}  // namespace seamless::lessons
