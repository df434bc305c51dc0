#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// How many slices the step from nearby.time needs, so that no platform which reaches the sphere
// passes it at more than half a radius in each. Others have no say, however fast they are.
int count_slices(Nearby& nearby, const Sphere& sphere, double dt);

}  // namespace seamless::lessons
