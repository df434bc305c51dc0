#pragma once

#include <algorithm>

#include "lessons/namespace.hpp"
#include "lessons/swept/advance.hpp"

namespace seamless::lessons {

// [skin_of]
// The skin in metres. However small the player, it must be more than what counts as touching.
inline double skin_of(const Sphere& sphere) {
    return std::max(sweep_skin * sphere.radius, 10 * touch_tolerance);
}
// [/skin_of]

// A kerb may be too high by this many radii. Too low, and rounding decides whether one of exactly
// StepHeight is climbed. Too high, and StepHeight is not what the stage asked for.
inline constexpr double kerb_leeway = 1e-4;

// A contact whose normal has less y than this is beside the sphere, and cannot hold it up. Too
// low, and a wall counts as footing. Too high, and a slow walker slips off a very tall kerb.
inline constexpr double least_support = 0.01;

}  // namespace seamless::lessons
