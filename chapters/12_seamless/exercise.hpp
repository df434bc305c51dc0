#pragma once

// What chapter 12's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <optional>

#include "lessons/warm_ups/nearby.hpp"
#include "lessons/warm_ups/nearest_allowed.hpp"
#include "seamless/shapes/vector.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere);
int count_substeps(double distance, double radius);
Vec3 without_launch(Vec3 before, Vec3 after);

}  // namespace exercise
