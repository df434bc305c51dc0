#pragma once

#include <optional>

#include "seamless/shapes/triangle_parts.hpp"

namespace seamless {

// How the sphere meets the triangle, from either side, or nothing if they are apart.
std::optional<Contact> triangle_contact(const Sphere& sphere, const Triangle& triangle);

// The fraction of `motion`, from 0 to 1, after which the sphere first touches the triangle: 0 if it
// touches already, nothing if it never does.
std::optional<double> sweep_triangle(const Sphere& sphere, Vec3 motion, const Triangle& triangle);

}  // namespace seamless
