#include "lessons/swept/step_capsule.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/move_capsule.hpp"

namespace seamless::lessons {

namespace {

double stretch_when(bool crouching, const PlayerSettings& settings) {
    constexpr double crouched_share = 0.6;  // of the height
    const double height = (crouching ? crouched_share : 1) * settings.height;
    return capsule_at(Vec3{0}, settings.radius, height).stretch;
}

// [crouch_or_stand]
// The foot stays where it is, so the middle moves by half as much as the head.
void crouch_or_stand(Mover& mover, Nearby& nearby, const PlayerSettings& settings, bool crouch,
                     const CapsuleParts& parts) {
    const Capsule now = capsule_of(mover, settings);
    const double rise = stretch_when(crouch, settings) - now.stretch;
    if (rise > 0 && !parts.has_headroom(nearby, now.head(), rise)) return;
    mover.crouching = crouch;
    mover.body.position.y += rise / 2;
}
// [/crouch_or_stand]

}  // namespace

Capsule capsule_of(const Mover& mover, const PlayerSettings& settings) {
    const double stretch = stretch_when(mover.crouching, settings);
    return {{mover.body.position - stretch / 2 * up, settings.radius}, stretch};
}

// [step_capsule]
StepReport step_capsule(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                        Input input, double dt, const CapsuleParts& parts) {
    StepReport report;
    if (dt <= 0) return report;  // the game is paused
    const Vec3 wish = walking_velocity(mover, settings, input, dt);
    const Capsule before = capsule_of(mover, settings);
    Nearby nearby(level, room_for_step(before, wish + mover.drift, dt), report);
    nearby.time = mover.time;
    nearby.parts = &parts;

    crouch_or_stand(mover, nearby, settings, input.crouch, parts);
    nearby.stretch = capsule_of(mover, settings).stretch;
    move_capsule(mover, wish, nearby, settings, dt);
    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_capsule]

}  // namespace seamless::lessons
