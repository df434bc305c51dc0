#pragma once

#include <optional>

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// Each gives the fraction of the ray, from 0 to 1, at which it first touches one shape: 0 if it
// starts inside, nothing if it never does. Rounding can take a ray between two shapes that meet,
// so to ask about a level, use cast_ray.

std::optional<double> ray_box(const Segment& ray, const Box& box);
std::optional<double> ray_sphere(const Segment& ray, const Sphere& sphere);

// From either side. A ray that is parallel to the face misses it, even one that lies in it.
std::optional<double> ray_triangle(const Segment& ray, const Triangle& triangle);

}  // namespace seamless
