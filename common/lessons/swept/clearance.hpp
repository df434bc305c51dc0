#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/plane.hpp"

namespace seamless::lessons {

// [clearance]
// A place where the sphere overlaps nothing, and the surfaces that pushed it there.
struct Clearance {
    Vec3 centre{0};
    Planes planes{};  // each allows the pushes that clear one surface
};
// [/clearance]

}  // namespace seamless::lessons
