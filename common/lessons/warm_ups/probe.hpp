#pragma once

#include <functional>
#include <optional>

#include "lessons/namespace.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// Drops a tiny probe from the height `top` onto `target`, and gives the normal of what it lands on.
using PeaDropper = std::function<std::optional<Vec3>(Vec3 target, double top)>;

// is_walkable, with the player's own slope limit.
using GroundTest = std::function<bool(Vec3 normal)>;

}  // namespace seamless::lessons
