#pragma once

#include <span>

#include "draw/scene.hpp"

// Marks the width of the gap between the last two pieces, and the player's beside it.
void draw_widths(seamless::Scene& scene, std::span<const seamless::Piece> pieces,
                 const seamless::Sphere& player);
