#pragma once

// What the 2D trials are made of.

#include <fmt/format.h>

#include <initializer_list>

#include "lessons/trials/platformer_trials.hpp"

namespace seamless::lessons::platformer_trial {

using Path = PlatformerPath;
using Fault = PlatformerFault;
using Verdict = PlatformerVerdict;

// In pixels. It leaves room for a platformer that keeps a thin gap round its player.
inline constexpr double slack = 0.1;

inline constexpr double floor_top = 160;
inline constexpr RealRect thick_floor{0, floor_top, trial_field_width, trial_field_height};

inline RealRect player_at(double left, double bottom = floor_top) {
    return {left, bottom - 16, left + 12, bottom};
}

struct Hold {
    int steps = 0;
    double x = 0;
    bool jump = false;
};

inline std::vector<Input> keys(std::initializer_list<Hold> holds) {
    std::vector<Input> inputs;
    for (const Hold hold : holds) inputs.insert(inputs.end(), hold.steps, {hold.x, 0, hold.jump});
    return inputs;
}

inline bool is_at(double place, double wanted) {
    return std::abs(place - wanted) <= slack;
}

inline double gone_right(const Path& path, std::size_t from, std::size_t to) {
    return path[to].rect.left - path[from].rect.left;
}

inline double height_reached(const Path& path) {
    double highest = floor_top;
    for (const Platformer& player : path) highest = std::min(highest, player.rect.bottom);
    return floor_top - highest;
}

// Each jump is on the fifth step, when the player has had time to find the floor.
inline constexpr int wait = 4;

// Chapter 21's.
std::vector<PlatformerTrial> slope_and_platform_trials();

}  // namespace seamless::lessons::platformer_trial
