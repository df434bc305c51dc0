#include "exercise.hpp"

namespace exercise {

Vec2 smallest_push(RealRect mover, RealRect block) {
    if (!penetrates(mover, block)) return {0, 0};
    const auto [left, top, right, bottom] = block;
    Vec2 best{0, top - mover.bottom};
    for (const Vec2 way :
         {Vec2{0, bottom - mover.top}, Vec2{left - mover.right, 0}, Vec2{right - mover.left, 0}}) {
        if (length(way) < length(best)) best = way;
    }
    return best;
}

double jump_speed_for(double height, double gravity) {
    return height > 0 ? std::sqrt(2 * gravity * height) : 0;
}

}  // namespace exercise
