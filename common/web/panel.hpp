#pragma once

#include "app/chapter.hpp"
#include "app/chart.hpp"
#include "web/json.hpp"

namespace seamless {

// The panel, as data for web/live to build from HTML. web/live/messages.ts has the types.

// What does not change: the chapter's words, and its controls.
Json describe(const Chapter& chapter, const Playback& playback);

// The step, who is playing, and the controls' values.
Json status_of(const Chapter& chapter, const Playback& playback, const std::vector<Sound>& sounds);

Json readouts_of(Chapter& chapter);
Json whose_code(const Chapter& chapter);
Json json_of(const Chart& chart);

// Gives a value to the control at that place in describe()'s list, or presses it.
void change_control(Chapter& chapter, Playback& playback, std::size_t index, double value);

}  // namespace seamless
