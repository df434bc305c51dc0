#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

// The fraction of `motion` after which the sphere first touches the solid, or nothing if it never
// does. Like the deepest contact, this does not depend on how the solid is cut.
std::optional<double> first_hit(Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                const Part<time_to_reach>& solve = {});

}  // namespace seamless::lessons
