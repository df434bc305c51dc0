#pragma once

#include "lessons/namespace.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [body]
struct Body {
    Vec3 position{0};  // of the sphere's centre, in metres
    Vec3 velocity{0};  // m/s
};
// [/body]

}  // namespace seamless::lessons
