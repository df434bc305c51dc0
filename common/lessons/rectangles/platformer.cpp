#include "lessons/rectangles/platformer.hpp"

#include <algorithm>
#include <cmath>

namespace seamless::lessons {

// [jump_speed_for]
double jump_speed_for(double height, double gravity) {
    return height > 0 ? std::sqrt(2 * gravity * height) : 0;
}
// [/jump_speed_for]

// Pixels from the origin. Much further out, rounding is coarser than pixel_tolerance.
constexpr double furthest_play = 1e8;

Blocks with_side_walls(Blocks blocks, double field_width) {
    constexpr double huge = 10 * furthest_play;
    blocks.push_back({-huge, -huge, 0, huge});
    blocks.push_back({field_width, -huge, huge, huge});
    return blocks;
}

RealRect area_of_play(const Blocks& blocks, double field_height) {
    double lowest = field_height;
    for (const RealRect& block : blocks) lowest = std::max(lowest, block.bottom);
    return {-furthest_play, -furthest_play, furthest_play, lowest + field_height};
}

}  // namespace seamless::lessons
