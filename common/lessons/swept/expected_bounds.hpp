#pragma once

#include "lessons/namespace.hpp"
#include "lessons/sphere/body.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// Where this step's questions will probably be. A wrong guess costs time and nothing else.
Bounds expected_bounds(const Body& body, double radius, double dt);

}  // namespace seamless::lessons
