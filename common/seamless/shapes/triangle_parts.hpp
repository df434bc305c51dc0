#pragma once

#include <optional>

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// Whether the point is straight in front of the triangle's face, or behind it, or on it. The rim
// counts. A triangle with no face has nothing over it.
bool is_over(const Triangle& triangle, Vec3 point);

// The point of the triangle that is nearest to `point`.
Vec3 closest_on_triangle(const Triangle& triangle, Vec3 point);

// The fraction of `motion`, from 0 to 1, after which the sphere first touches an endless plane,
// from either side: 0 if it touches already, nothing if it never does. `normal` has length 1.
std::optional<double> sweep_plane(const Sphere& sphere, Vec3 motion, Vec3 on_plane, Vec3 normal);

}  // namespace seamless
