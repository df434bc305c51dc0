#pragma once

// What chapter 21's exercises are, and what they may use.

#include <optional>
#include <vector>

#include "game/jump_clocks.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;
using game::Grace;
using game::JumpClocks;
using game::long_ago;

TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon);
bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt);
std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach);

}  // namespace exercise
