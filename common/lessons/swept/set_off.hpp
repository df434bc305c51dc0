#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/mover.hpp"

namespace seamless::lessons {

// Gives the mover the velocity that it wishes for, with what the slope under it has to add.
void set_off(Mover& mover, Vec3 wish);

}  // namespace seamless::lessons
