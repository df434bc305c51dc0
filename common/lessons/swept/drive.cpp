#include "lessons/swept/drive.hpp"

namespace seamless::lessons {

// [drive]
void drive(Mover& mover, const PlayerSettings& settings, Input input, double dt) {
    walk(mover.body, settings, input, dt);
    if (input.jump && (mover.grounded || mover.wedged)) {
        jump(mover.body, settings);
        mover.grounded = false;
    }
    fall(mover.body, settings, dt);
}
// [/drive]

// [walking_velocity]
Vec3 walking_velocity(Mover mover, const PlayerSettings& settings, Input input, double dt) {
    mover.body.velocity -= mover.drift;
    if (dt > 0) drive(mover, settings, input, dt);
    return mover.body.velocity;
}
// [/walking_velocity]

void return_if_fallen(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings) {
    if (!has_fallen_out(mover.body, level, mover.time)) return;
    mover = {.body = {settings.start}, .time = mover.time};
}

}  // namespace seamless::lessons
