#pragma once

#include <limits>
#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/tread.hpp"

namespace seamless::lessons {

// For `climbed`, when no edge is being climbed.
inline constexpr double not_climbing = -std::numeric_limits<double>::infinity();

// The ground that the walker is touching, if it overlaps nothing. Quick, but it can miss the
// ground when the walker touches a wall as well.
std::optional<Tread> touching_ground(Walker& walker, double climbed);

// Lowers the walker onto ground that is at most `reach` below. If there is none, it stays put.
std::optional<Tread> drop_to_ground(Walker& walker, double reach, double climbed);

}  // namespace seamless::lessons
