#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/pea.hpp"

namespace seamless::lessons {

// Whether what the player has touched at `point` is no higher than `top`, and has ground on it.
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground);

}  // namespace seamless::lessons
