#pragma once

#include "lessons/namespace.hpp"

namespace seamless::lessons {

// [rect]
// A block of whole pixels, with y pointing down. All four edges belong to it, so a
// rectangle with left = 10 and right = 41 is 32 pixels wide.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Rect&) const = default;
};
// [/rect]

}  // namespace seamless::lessons
