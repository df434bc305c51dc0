#pragma once

// What chapter 24's exercises are, and what they may use.

#include <cmath>
#include <optional>

#include "game/bodies.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;
using game::Attack;
using game::Body;
using game::MovingCircle;
using game::Pushes;
using game::Target;

Pushes separate(Body a, Body b);
std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt);
bool may_hurt(Attack attack, Target target, double now);

}  // namespace exercise
