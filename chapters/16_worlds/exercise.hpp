#pragma once

// What chapter 16's exercises are, and what they may use.

#include <cmath>

#include "geometry/sphere_box.hpp"
#include "sim/not_written.hpp"
#include "world/piece.hpp"

namespace exercise {

using namespace seamless;

Bounds enclose(const Bounds& a, const Bounds& b);
int longest_axis(const Bounds& bounds);
Bounds travel_bounds(const Piece& piece);

}  // namespace exercise
