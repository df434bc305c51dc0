#pragma once

// How the two halves of chapter 12's window are drawn.

#include <span>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace seamless {

enum class Half { Whole, Cut };

// The left or the right half of the viewport, with a gap between them.
Viewport half_of(const Viewport& viewport, Half half);

// Plain stone for the whole solid. For the cut one, a colour to each piece.
void draw_solid(Scene& scene, std::span<const Piece> pieces, Half half);

// A bead for each place.
void draw_beads(Scene& scene, const std::vector<Vec3>& places, double radius, Colour colour);

// A title in large letters, `drop` lines below the top of the half.
void draw_title(Scene& scene, const Viewport& half, double drop, const std::string& words);

// "312.4 mm", or "0.000000 mm" if it takes that many places to show that there is nothing there.
std::string in_millimetres(double metres);

}  // namespace seamless
