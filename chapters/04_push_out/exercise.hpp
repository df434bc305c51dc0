#pragma once

// What chapter 4's exercises are, and what they may use.

#include <algorithm>
#include <cmath>

#include "seamless/flat/real_rect.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Vec2 smallest_push(RealRect mover, RealRect block);
double jump_speed_for(double height, double gravity);

}  // namespace exercise
