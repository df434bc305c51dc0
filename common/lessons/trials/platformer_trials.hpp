#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/namespace.hpp"
#include "lessons/platformer/platformer.hpp"
#include "seamless/flat/flat_actor.hpp"

namespace seamless::lessons {

// The move_and_slide of a my_platformer.cpp: the reader's, or one of the book's.
using PlatformerStep = void (*)(Platformer&, const Blocks&, const PlatformerSettings&, Input,
                                double dt);

struct PlatformerMoment : Platformer {
    bool crushed = false;
};

// The player at the start, and then after each step.
using PlatformerPath = std::vector<PlatformerMoment>;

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
    Blocks blocks{};
    PlatformerSettings settings;
    std::vector<Input> inputs;  // one for each step
    PlatformerVerdict (*judge)(const PlatformerPath&) = nullptr;
    int hz = 60;
    std::vector<FlatPiece> pieces{};  // from chapter 21 on, as well as the blocks
    double corner_reach = 0;
};

// In the order in which the chapters come to them.
const std::vector<PlatformerTrial>& platformer_trials();

// The level that the trial is played on.
std::vector<FlatPiece> pieces_of(const PlatformerTrial& trial);

// Plays the trial, and says what went wrong, if anything did. The first sees only its blocks.
PlatformerVerdict attempt(const PlatformerTrial& trial, PlatformerStep step);
PlatformerVerdict attempt(const PlatformerTrial& trial, SideOnMove move);

// Whether it moves a player through open air, as the starter does not.
bool is_written(PlatformerStep step);

}  // namespace seamless::lessons
