#pragma once

// What chapter 18's exercises are, and what they may use.

#include <cmath>
#include <functional>
#include <optional>
#include <utility>

#include "seamless/shapes/sphere_segment.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

bool is_over(const Triangle& triangle, Vec3 point);
Vec3 closest_on_triangle(const Triangle& triangle, Vec3 point);
std::optional<double> sweep_plane(const Sphere& sphere, Vec3 motion, Vec3 on_plane, Vec3 normal);

}  // namespace exercise
