#pragma once

#include <vector>

#include "seamless/walking/input.hpp"

namespace seamless {

inline constexpr int most_steps_in_a_run = 1'000'000'000;

// Which of an Input's buttons a chapter has. Before chapter 17 there is only the jump. The games
// have no crouch, and are the only ones to ask whether the jump is still held. A game seen from
// above has None.
enum class Buttons { Jump, All, HeldJump, None };

struct ScriptRow {
    int step = 1;
    Input input;
};

// Input for a run, in order of step. All of a row but its jump holds until the next row. A row's
// `pressed` is ignored, since it follows from `down` and the row before.
using Script = std::vector<ScriptRow>;

// What the script asks for on that step. Zero before the first row.
Input input_at(const Script& script, int step);

// The same direction, no longer than 1.
Input clamped(Input input);

}  // namespace seamless
