#include <algorithm>
#include <utility>

#include "lessons/swept/set_off.hpp"

namespace seamless::lessons {

// [set_off]
static Vec3 horizontal(Vec3 velocity) {
    return {velocity.x, 0, velocity.z};
}

void set_off(Mover& mover, Vec3 wish) {
    // A jump starts from the speed at which the slope was already lifting the player.
    if (mover.grounded && wish.y > 0) {
        wish.y += std::max(mover.climb, 0.0);
        mover.grounded = false;
    }
    const Vec3 before = std::exchange(mover.body.velocity, wish);
    // A steep face gives no grip, so no wish can brake a slide.
    const double lost = std::max(dot(before, mover.downhill), 0.0) - dot(wish, mover.downhill);
    if (lost <= 0) return;
    // Nor do a slide and a run add up. A wish to go sideways only turns the slide.
    const Vec3 sum = horizontal(wish) + lost * mover.downhill;
    const double most = std::max(length(horizontal(before)), length(horizontal(wish)));
    mover.body.velocity = (length(sum) > most ? most * normalize(sum) : sum) + wish.y * up;
}
// [/set_off]

}  // namespace seamless::lessons
