#pragma once

// What chapter 8's exercises are, and what they may use.

#include <algorithm>
#include <optional>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/vector.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Vec3 closest_point(const Box& box, Vec3 point);
std::optional<Contact> find_contact(const Sphere& sphere, const Box& box);
Bounds world_bounds(const Box& box);

}  // namespace exercise
