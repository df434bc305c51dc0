#pragma once

// The four ways for two rectangles to be apart, spelt out for the panel and the picture.

#include <array>

#include "draw/canvas.hpp"

namespace seamless {

struct Comparison {
    const char* code;
    const char* meaning;
    bool sideways;  // of columns, and not rows
    int low;
    int high;

    bool is_true() const { return low < high; }
};

std::array<Comparison, 4> comparisons_of(Rect a, Rect b);

// Numbers the columns and rows, if there is room.
void draw_rulers(Canvas& canvas, RealRect field);

// A line across the Field, between the two rectangles that a true comparison keeps apart.
void draw_dividing_line(Canvas& canvas, RealRect field, const Comparison& comparison);

}  // namespace seamless
