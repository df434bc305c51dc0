#pragma once

// How the window shows the twins: the whole solid on the left, the cut one on the right.

#include <span>
#include <string>
#include <vector>

#include "draw/scene.hpp"
#include "twins.hpp"

namespace seamless {

// Aimed a little higher, so that the player sits low in the picture with the level beyond it.
Camera raised(Camera camera);

// Plain stone for the whole solid. For the cut one, a colour to each piece.
void draw_solid(Scene& scene, std::span<const Piece> pieces, Half half);

// A bead for each place where the player has been, and the ghost too if it is shown.
void draw_trails(Scene& scene, const std::vector<const Experiment*>& past, Half half, double radius,
                 bool with_ghost);

// In pink, and hidden by the player when the two are in one place.
void draw_ghost(Scene& scene, const Sphere& ghost);

// A half's words go in a strip along its top, where they cannot cover a trail. This is the rest.
Viewport below_key(Viewport viewport);

// Names the half and counts its boxes, in large letters.
void draw_title(const Viewport& viewport, Half half, std::size_t boxes);

// Under the title: a player's colour and name, and on the cut solid how far it is from its twin.
void draw_key_line(const Viewport& viewport, Half half, int line, const Twins& twins,
                   const std::string& name, Colour colour);

}  // namespace seamless
