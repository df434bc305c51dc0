#pragma once

#include <string>

#include "draw/viewport.hpp"
#include "motion/push_out.hpp"

namespace seamless {

// Such as "up 0.50".
std::string push_in_words(Vec2 push);

// Draws the few pixels round `focus` in a corner of the viewport, large enough to see the pushes
// that brought the player to `end`.
void draw_magnifier(const Viewport& viewport, Vec2 focus, const Blocks& blocks,
                    const BlockPushes& pushes, RealRect end);

}  // namespace seamless
