// Chapter 2's exercises. Write your answers in exercise.cpp, which `./book check 2` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return whether any pixel belongs to both rectangles.
//
// Edges are whole pixels, with y pointing down, and they are inclusive: if a.right == b.left,
// both rectangles have that column. If a.right + 1 == b.left, they are only neighbours.
bool check_overlap(Rect a, Rect b) {
    throw NotWritten("check_overlap");
}

// Return the rectangle made of the pixels that belong to both, or std::nullopt if there are none.
//
// Its edges are inclusive too, so one shared pixel is a Rect with left == right and
// top == bottom. You can call your own check_overlap.
// Name the type when you return one, as in Rect{9, 7, 11, 8}: bare braces will not compile.
std::optional<Rect> shared_rect(Rect a, Rect b) {
    throw NotWritten("shared_rect");
}

}  // namespace exercise
