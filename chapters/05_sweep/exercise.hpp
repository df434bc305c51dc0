#pragma once

// What chapter 5's exercises are, and what they may use.

#include <algorithm>
#include <optional>

#include "lessons/rectangles/impact.hpp"
#include "seamless/flat/real_rect.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block);
Vec2 slide(Vec2 velocity, Vec2 normal);
std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block);

}  // namespace exercise
