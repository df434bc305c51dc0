#pragma once

#include "draw/canvas.hpp"
#include "geometry/circle_rect.hpp"

namespace seamless {

// "(1.5, -2.0)"
std::string in_words(Vec2 v, int places = 1);

// The left (0) or right (1) half of a viewport.
Viewport half_of(Viewport viewport, int side);

// The ruled ground of one view, with a title at its top.
void draw_ground(Canvas& canvas, RealRect area, const std::string& title);

void draw_rect(Canvas& canvas, const TurnedRect& rect);
void draw_axes(Canvas& canvas, const TurnedRect& rect);

// The lines that part the space round an unturned rectangle into side and corner regions.
void draw_regions(Canvas& canvas, Vec2 half_size, double reach);

void draw_circle(Canvas& canvas, const Circle& circle);

// An arrow with a word beyond its tip.
void draw_vector(Canvas& canvas, Vec2 from, Vec2 v, const std::string& name, Colour colour);

}  // namespace seamless
