#pragma once

#include <vector>

#include "lessons/namespace.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"
#include "seamless/walking/input.hpp"

namespace seamless::lessons {

// What a 2D stage says about its Player. Pixels and seconds.
struct PlatformerSettings {
    RealRect start;
    double max_speed = 120;
    double jump_speed = 480;
    double gravity = 1800;
};

// The speed, never negative, with which to leave the ground so as to rise by `height`.
double jump_speed_for(double height, double gravity);

// The pieces of a 2D level.
using Blocks = std::vector<RealRect>;

// The blocks, and after them a huge one beyond each side of the field.
Blocks with_side_walls(Blocks blocks, double field_width);

// A player that is wholly outside this is lost. It ends a field's height below the field or the
// lowest block, and is otherwise as large as rounding allows.
RealRect area_of_play(const Blocks& blocks, double field_height);

// [platformer]
struct Platformer {
    RealRect rect;
    Vec2 velocity{0};       // pixels per second; negative y is upwards
    bool grounded = false;  // the last step ended on a floor
};
// [/platformer]

// The velocity to move by in this step, after input, a jump and gravity.
Vec2 next_velocity(const Platformer& player, const PlatformerSettings& settings, Input input,
                   double dt);

}  // namespace seamless::lessons
