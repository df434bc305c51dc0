#pragma once

// All that my_platformer.cpp needs in chapters 4 and 5. Distances are in pixels, times are in
// seconds, and y points down.

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "lessons/rectangles/impact.hpp"  // Impact
#include "seamless/flat/real_rect.hpp"    // TimeSpan, overlap_times_x, overlap_times_y
#include "seamless/walking/input.hpp"     // Input

namespace seamless {

// [player]
struct Platformer {
    RealRect rect;
    Vec2 velocity{0};       // pixels per second; negative y is upwards
    bool grounded = false;  // the last step ended on a floor
};

// What a stage says about its Player.
struct PlatformerSettings {
    RealRect start;
    double max_speed = 120;   // pixels per second
    double jump_speed = 480;  // pixels per second
    double gravity = 1800;    // pixels per second, per second
};

// The pieces of a level.
using Blocks = std::vector<RealRect>;
// [/player]

}  // namespace seamless
