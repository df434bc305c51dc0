#pragma once

#include <optional>

#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless {

// A point starts at `offset` and is at offset + t * motion at time t. This is the first t from 0
// to 1 at which it is within `radius` of the origin: 0 if it starts there, nothing if it never is.
std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius);

// The fraction of `motion`, from 0 to 1, after which the sphere first touches the box: 0 if it
// touches already, nothing if it never does.
std::optional<double> sweep_sphere(const Sphere& sphere, Vec3 motion, const Box& box);

}  // namespace seamless
