#pragma once

// The limits of the warm-up push_clear, which is given its solver.

#include <optional>

#include "lessons/warm_ups/few.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// A flat limit. It allows every point p for which dot(normal, p) >= offset.
struct Plane {
    Vec3 normal{0};  // length 1, towards the allowed side
    double offset = 0;
};

// Three planes are enough to hold a sphere still. The rest is room for those met on the way.
using Planes = Few<Plane, 8>;

// A place where the sphere overlaps nothing, and the surfaces that pushed it there.
struct Clearance {
    Vec3 centre{0};
    Planes planes{};  // each allows the pushes that clear one surface
};

// The point nearest to `wanted` that every plane allows, or nothing if they leave no room.
std::optional<Vec3> nearest_allowed(Vec3 wanted, const Planes& planes);

}  // namespace seamless::lessons
