#pragma once

#include <span>
#include <vector>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/world/piece.hpp"

namespace seamless {

// In radii of the sphere, out to where the shadow has faded to nothing.
inline constexpr double shadow_width = 2.8;

// The faces that a sphere's shadow may fall on, with the light straight above it.
std::vector<Face> faces_in_shadow(const Sphere& sphere, std::span<const Piece> pieces);
std::vector<Triangle> triangles_in_shadow(const Sphere& sphere,
                                          std::span<const Triangle> triangles);

}  // namespace seamless
