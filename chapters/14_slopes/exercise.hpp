#pragma once

// What chapter 14's exercises are, and what they may use.

#include <glm/trigonometric.hpp>

#include <cmath>

#include "lessons/warm_ups/probe.hpp"
#include "seamless/shapes/vector.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

bool is_walkable(Vec3 normal, double slope_limit);
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal);
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal);
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground);

}  // namespace exercise
