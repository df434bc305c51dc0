#pragma once

#include "hunt/faults.hpp"

namespace seamless {

// The room's course with every box cut up, or made of triangles. A box's cut does not depend on
// which other boxes there are.
Course twin_of(const Room& room);

// Plays the twin, and compares it with `path`, which the room itself gave.
std::optional<Finding> compare_twins(const Room& room, Path path, const Stepper& controller);

}  // namespace seamless
