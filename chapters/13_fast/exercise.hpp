#pragma once

// What chapter 13's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius);
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box);

}  // namespace exercise
