#include "exercise.hpp"

namespace exercise {

Vec2 smallest_push(RealRect mover, RealRect block) {
    if (!penetrates(mover, block)) return {0, 0};

    const double upwards = mover.bottom - block.top;
    const double downwards = block.bottom - mover.top;
    const double leftwards = mover.right - block.left;
    const double rightwards = block.right - mover.left;
    const double depth = std::min({upwards, downwards, leftwards, rightwards});

    if (depth == upwards) return {0, -depth};
    if (depth == downwards) return {0, depth};
    if (depth == leftwards) return {-depth, 0};
    return {depth, 0};
}

double jump_speed_for(double height, double gravity) {
    return height > 0 ? std::sqrt(2 * gravity * height) : 0;
}

}  // namespace exercise
