#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/few.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [plane]
// A flat limit. It allows every point p for which dot(normal, p) >= offset.
struct Plane {
    Vec3 normal{0};  // length 1, towards the allowed side
    double offset = 0;
};

// Three planes are enough to hold a sphere still. The rest is room for those met on the way.
using Planes = Few<Plane, 8>;
// [/plane]

}  // namespace seamless::lessons
