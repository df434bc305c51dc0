#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// Whether the sphere rests on something no steeper than 45°. Chapter 14 has a better test.
bool is_standing(Nearby& nearby, const Sphere& sphere);

}  // namespace seamless::lessons
