#pragma once

// The two ways out of a corner that do not work: one push, and one push after another.

#include "lessons/warm_ups/nearby.hpp"
#include "lessons/warm_ups/nearest_allowed.hpp"
#include "seamless/character/surroundings.hpp"

namespace seamless {

// How the sphere is pushed clear, in the order of the panel's list.
enum class Method { Once, Repeated, Solver };

// For Once and Repeated: a controller for the twins, and the same pushes for the map.
Controller controller_for(Method method);
Clearance push_in_turn(const Nearby& nearby, const Sphere& sphere, Method method);

}  // namespace seamless
