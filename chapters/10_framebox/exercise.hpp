#pragma once

// What chapter 10's exercises are, and what they may use.

#include <algorithm>
#include <cmath>

#include "lessons/sphere/framebox_player.hpp"
#include "seamless/shapes/bounds.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

bool is_on_top(Vec3 hit_normal);
FrameBoxPlayer release(FrameBoxPlayer rider, const Touches& touches);
bool is_obstacle(const Sphere& sphere, const Contact& contact);

}  // namespace exercise
