#pragma once

#include <vector>

#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

// Corners in order, either way round. Unlike a ConvexPolygon, it may have dents.
using Outline = std::vector<Vec2>;

// Clockwise on the screen, from the top left.
ConvexPolygon polygon_of(RealRect rect);

RealRect rect_round(const Outline& outline);

// The same solid in convex slices, cut straight down through each corner. Their corners go
// clockwise on the screen. An outline that crosses itself comes out a little fuller than it is.
std::vector<ConvexPolygon> slices_of(const Outline& outline);

}  // namespace seamless
