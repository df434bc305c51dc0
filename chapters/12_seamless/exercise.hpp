#pragma once

// What chapter 12's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <optional>

#include "geometry/nearest_allowed.hpp"
#include "geometry/tolerance.hpp"
#include "motion/clearance.hpp"
#include "sim/not_written.hpp"
#include "world/deepest_contact.hpp"

namespace exercise {

using namespace seamless;

std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere);
int count_substeps(double distance, double radius);
Vec3 without_launch(Vec3 before, Vec3 after);

}  // namespace exercise
