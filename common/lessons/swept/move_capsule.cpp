#include "lessons/swept/move_capsule.hpp"
#include "lessons/swept/expected_bounds.hpp"
#include "lessons/swept/move_character.hpp"

namespace seamless::lessons {

Bounds room_for_step(const Capsule& capsule, Vec3 velocity, double dt) {
    Bounds bounds = expected_bounds({capsule.foot.centre, velocity}, capsule.foot.radius, dt);
    bounds.high.y += capsule.stretch;
    return bounds;
}

// [move_capsule]
void move_capsule(Mover& mover, Vec3 wish, Nearby& nearby, const PlayerSettings& settings,
                  double dt) {
    const Vec3 foot_to_middle = nearby.stretch / 2 * up;
    mover.body.position -= foot_to_middle;
    move_character(mover, wish, nearby, settings, dt);
    mover.body.position += foot_to_middle;
}
// [/move_capsule]

}  // namespace seamless::lessons
