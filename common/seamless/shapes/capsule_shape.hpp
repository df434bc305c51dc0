#pragma once

#include <optional>

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// How an upright capsule meets the shape, or nothing if they are apart. If its spine is in the
// shape, the normal is up and the depth is the radius.
std::optional<Contact> capsule_contact(const Capsule& capsule, const Box& box);
std::optional<Contact> capsule_contact(const Capsule& capsule, const Triangle& triangle);

// The fraction of `motion`, from 0 to 1, after which they first touch, if they do.
std::optional<double> sweep_capsule(const Capsule& capsule, Vec3 motion, const Box& box);
std::optional<double> sweep_capsule(const Capsule& capsule, Vec3 motion, const Triangle& triangle);

}  // namespace seamless
