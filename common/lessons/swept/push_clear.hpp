#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/clearance.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// Pushes the sphere out of the solid by the shortest way that its contacts allow. Nothing, if its
// centre is inside the solid, or there is no room within one radius.
std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere);

}  // namespace seamless::lessons
