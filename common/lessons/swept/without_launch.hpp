#pragma once

#include "lessons/namespace.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// The velocity `after` some contacts, less any upward speed that they added to the one `before`.
// They may still stop a fall.
Vec3 without_launch(Vec3 before, Vec3 after);

}  // namespace seamless::lessons
