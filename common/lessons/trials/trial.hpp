#pragma once

// The checks of my_controller.cpp. Each plays a level and looks only at where the player went, so
// any right controller gets through, however it is written.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lessons/controller/runner.hpp"

namespace seamless::lessons {

struct TrialMoment {
    Vec3 position{0};
    Vec3 velocity{0};
    bool is_on_ground = false;
    bool is_crushed = false;
    bool has_hit_wall = false;
};

// The player at the start, and then after each step.
using TrialPath = std::vector<TrialMoment>;

struct TrialFault {
    std::string happened;
    std::string likely_mistake;
};

using TrialVerdict = std::optional<TrialFault>;

struct Trial {
    std::string name;
    int chapter = 0;  // the first that asks for it
    std::string claim;
    std::vector<Piece> solid;
    PlayerSettings player;
    std::vector<Input> inputs;  // one for each step, at 60 Hz
    std::function<TrialVerdict(const TrialPath&)> judge{};
    int halvings = 0;  // if the solid is cut, the path must be the same as on the whole one
};

// In the order in which the chapters come to them.
const std::vector<Trial>& all_trials();

// The level that the trial is played on.
std::vector<Piece> pieces_of(const Trial& trial);

// Plays the trial, and says what went wrong, if anything did.
TrialVerdict attempt(const Trial& trial, const Controller& core);

}  // namespace seamless::lessons
