#pragma once

#include "lessons/namespace.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// A corner of the box, or the middle of an edge or a face. Each of `sides` is -1, 0 or 1: which
// way to go from the centre, along that axis of the box.
Vec3 point_on_box(const Box& box, Vec3 sides);

}  // namespace seamless::lessons
