#pragma once

#include "lessons/namespace.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// How far a sphere that overlaps the box must go along `direction`, which has length 1, to come
// out on the far side and be just touching.
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box);

}  // namespace seamless::lessons
