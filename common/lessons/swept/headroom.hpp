#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// Whether a head could go straight up by `rise` metres, in a level that is not stretched. What it
// only brushes on the way, or only touches at the end, is no obstacle.
bool has_headroom(Nearby& nearby, const Sphere& head, double rise);

}  // namespace seamless::lessons
