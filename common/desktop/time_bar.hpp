#pragma once

#include "app/chapter.hpp"

namespace seamless {

// The bar along the bottom: its buttons, the scrubber, slow motion and the overlays.
// Returns whether the reader asked for a single step.
bool show_time_bar(Chapter& chapter, Playback& playback, Vec2 corner, Vec2 size);

}  // namespace seamless
