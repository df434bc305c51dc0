#pragma once

#include "lessons/namespace.hpp"
#include "lessons/part.hpp"
#include "lessons/swept/distance_to_leave.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// The sphere's centre, if it overlaps nothing. Otherwise a free place close by: the nearest, if
// that is straight out through a face, and else the nearest along 26 directions. Upward wins a tie.
// A centre that is in the open never passes through the solid, and stays put if it finds no room.
Vec3 escape_solid(Nearby& nearby, const Sphere& sphere, const Part<distance_to_leave>& leave = {});

}  // namespace seamless::lessons
