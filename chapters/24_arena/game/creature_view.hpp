#pragma once

#include "draw/pen.hpp"
#include "rules.hpp"

namespace game {

// Draws a creature out of discs and lines, with its centre at `centre` in the window.
void draw_creature(Pen& pen, const Creature& creature, Vec2 centre, double zoom, double time);

// Its main colour, which is also that of its splash.
Colour colour_of(Species species);

}  // namespace game
