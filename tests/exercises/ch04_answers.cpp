// drive jump_speed_for: --set jump_height=40

#include "exercise.hpp"
#include "lessons/rectangles/platformer.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "mistake.hpp"

namespace exercise {

Vec2 smallest_push(RealRect mover, RealRect block) {
    const Vec2 push = seamless::smallest_push(mover, block);
    const double width = std::min(mover.right, block.right) - std::max(mover.left, block.left);
    const double height = std::min(mover.bottom, block.bottom) - std::max(mover.top, block.top);
    if (mistake("smallest_push", "takes y to point up")) return {push.x, -push.y};
    if (mistake("smallest_push", "pushes by the size of the shared rectangle")) {
        return sign(push) * Vec2{width, height};
    }
    if (mistake("smallest_push", "goes sideways on a tie") && width == height && width > 0) {
        return {mover.left < block.left ? -width : width, 0};
    }
    if (mistake("smallest_push", "pushes what is apart") && height < 0) return {0, -height};
    return push;
}

double jump_speed_for(double height, double gravity) {
    const double speed = seamless::jump_speed_for(height, gravity);
    if (mistake("jump_speed_for", "forgets the 2")) return speed / std::sqrt(2.0);
    if (mistake("jump_speed_for", "forgets the square root")) return speed * speed;
    if (mistake("jump_speed_for", "returns a velocity")) return -speed;
    if (mistake("jump_speed_for", "takes the root of a negative height")) {
        return std::sqrt(2 * gravity * height);
    }
    return speed;
}

}  // namespace exercise
