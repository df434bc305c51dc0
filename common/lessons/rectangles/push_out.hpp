#pragma once

#include <functional>
#include <vector>

#include "lessons/rectangles/platformer.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

using platformer_after_04::smallest_push;

struct PushOutParts {
    std::function<Vec2(RealRect, RealRect)> smallest_push = seamless::smallest_push;
};

// What one block did to the player.
struct BlockPush {
    RealRect block;
    RealRect from;  // where the player was just before
    Vec2 push{0};
};

using BlockPushes = std::vector<BlockPush>;

// The move_and_slide of after_04.cpp, opened up for chapter 4's program: it lists its pushes, and
// can run the reader's warm-up. A test holds the two together.
BlockPushes step_push_out(Platformer& player, const Blocks& blocks,
                          const PlatformerSettings& settings, Input input, double dt,
                          const PushOutParts& parts = {});

// Whether a push was needless: the player, whose step ended at `end`, would have been clear of
// every block without it.
bool is_catch(Vec2 push, RealRect end, const Blocks& blocks);

bool has_catch(const BlockPushes& pushes, RealRect end, const Blocks& blocks);

}  // namespace seamless::lessons
