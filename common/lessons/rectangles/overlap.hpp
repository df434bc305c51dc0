#pragma once

#include <optional>

#include "lessons/rectangles/rect.hpp"

namespace seamless::lessons {

// Whether any pixel belongs to both. Edges are inclusive, so sharing only an edge counts.
bool check_overlap(Rect a, Rect b);

// The pixels that belong to both, or nothing if there are none.
std::optional<Rect> shared_rect(Rect a, Rect b);

}  // namespace seamless::lessons
