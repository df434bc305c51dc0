#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/namespace.hpp"
#include "lessons/platformer/platformer.hpp"

namespace seamless::lessons {

// The move_and_slide of a my_platformer.cpp: the reader's, or one of the book's.
using PlatformerStep = void (*)(Platformer&, const Blocks&, const PlatformerSettings&, Input,
                                double dt);

// The player at the start, and then after each step.
using PlatformerPath = std::vector<Platformer>;

struct PlatformerFault {
    std::string happened;
    std::string likely_mistake;
};

using PlatformerVerdict = std::optional<PlatformerFault>;

// Every trial is played in a Field of this size, with a wall beyond each side.
inline constexpr int trial_field_width = 320;
inline constexpr int trial_field_height = 208;

// A short run that any right platformer gets through, however it is written.
struct PlatformerTrial {
    std::string name;
    int chapter = 0;  // the first that asks for it
    std::string claim;
    Blocks blocks;
    PlatformerSettings settings;
    std::vector<Input> inputs;  // one for each step
    PlatformerVerdict (*judge)(const PlatformerPath&) = nullptr;
    int hz = 60;
};

// In the order in which the chapters come to them.
const std::vector<PlatformerTrial>& platformer_trials();

// Plays the trial, and says what went wrong, if anything did.
PlatformerVerdict attempt(const PlatformerTrial& trial, PlatformerStep step);

// Whether it moves a player through open air, as the starter does not.
bool is_written(PlatformerStep step);

}  // namespace seamless::lessons
