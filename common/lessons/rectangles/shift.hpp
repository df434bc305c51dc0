#pragma once

#include "lessons/rectangles/rect.hpp"

namespace seamless::lessons {

// The same rectangle, dx pixels further right and dy pixels further down.
Rect shifted(Rect rect, int dx, int dy);

}  // namespace seamless::lessons
