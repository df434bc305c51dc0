#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace seamless {

// Doubles, because 100 m from the origin a float's steps are already 0.008 mm apart.
// These are glm::dvec2 and glm::dvec3, spelt so that a game's own glm settings cannot change them.
using Vec2 = glm::vec<2, double, glm::packed_highp>;  // pixels: x right, y down
using Vec3 = glm::vec<3, double, glm::packed_highp>;  // metres: x right, y up, z into the screen

GLM_CONSTEXPR const Vec3 up{0, 1, 0};  // constexpr, unless a game has turned on glm's intrinsics

// A bare abs(v) suits a vector. Without this, a bare abs(0.5) would be C's, for ints, and give 0.
using std::abs;

// [touch_tolerance]
// A gap this small, in metres, counts as touching. Too low, and rounding makes a sphere that
// rests on a floor lose it every few steps. Too high, and it touches what it visibly does not.
inline constexpr double touch_tolerance = 1e-9;
// [/touch_tolerance]

}  // namespace seamless
