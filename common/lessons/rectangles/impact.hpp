#pragma once

#include "lessons/namespace.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [impact]
struct Impact {
    double time = 0;  // seconds from now
    Vec2 normal{0};   // out of the edge that is hit: (0, -1) for a floor
};
// [/impact]

}  // namespace seamless::lessons
