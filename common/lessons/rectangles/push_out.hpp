#pragma once

#include <functional>
#include <vector>

#include "lessons/rectangles/platformer.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// The shortest move along one axis that takes `mover` out of `block`, or (0, 0) if it does not
// penetrate. Ties go to up, then down, then left.
Vec2 smallest_push(RealRect mover, RealRect block);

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

// Moves the player, then pushes it out of each block in list order. It snags on seams and
// tunnels through thin blocks; step_sweep does neither.
BlockPushes step_push_out(Platformer& player, const Blocks& blocks,
                          const PlatformerSettings& settings, Input input, double dt,
                          const PushOutParts& parts = {});

// Whether a push was needless: the player, whose step ended at `end`, would have been clear of
// every block without it.
bool is_snag(Vec2 push, RealRect end, const Blocks& blocks);

bool has_snag(const BlockPushes& pushes, RealRect end, const Blocks& blocks);

}  // namespace seamless::lessons
