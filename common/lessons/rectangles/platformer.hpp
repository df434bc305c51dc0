#pragma once

#include "lessons/namespace.hpp"
#include "lessons/platformer/versions.hpp"

namespace seamless::lessons {

// The speed, never negative, with which to leave the ground so as to rise by `height`.
double jump_speed_for(double height, double gravity);

// The blocks, and after them a huge one beyond each side of the field.
Blocks with_side_walls(Blocks blocks, double field_width);

// A player that is wholly outside this is lost. It ends a field's height below the field or the
// lowest block, and is otherwise as large as rounding allows.
RealRect area_of_play(const Blocks& blocks, double field_height);

using platformer_after_04::next_velocity;

}  // namespace seamless::lessons
