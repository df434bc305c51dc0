#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "lessons/rectangles/impact.hpp"
#include "lessons/rectangles/platformer.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

using platformer_after_05::slide;
using platformer_after_05::time_of_impact;

// time_of_impact for a block that can be landed on, and passed through in every other way.
std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block);

// The shortest move, in any direction, that leaves `rect` clear of every block: (0, 0) if it is
// clear already. Ties go to the highest, then the leftmost. If it is buried among so many blocks
// that the search would stall the game, it goes straight up, over them all.
Vec2 nearest_way_out(RealRect rect, const Blocks& blocks);

struct SweepParts {
    std::function<std::optional<Impact>(RealRect, Vec2, RealRect)> time_of_impact =
        seamless::time_of_impact;
    std::function<Vec2(Vec2, Vec2)> slide = seamless::slide;
    std::function<Vec2(RealRect, const Blocks&)> way_out = nearest_way_out;
};

// An edge that the player slid along.
struct SweepContact {
    RealRect rect;    // where the player was when it met the edge
    double time = 0;  // seconds into the step
    Vec2 normal{0};
};

using SweepContacts = std::vector<SweepContact>;

// The way out, and then the move_and_slide of after_05.cpp, opened up for chapter 5's program: it
// lists its contacts, and can run the reader's warm-ups. A test holds the two together.
SweepContacts step_sweep(Platformer& player, const Blocks& blocks,
                         const PlatformerSettings& settings, Input input, double dt,
                         const SweepParts& parts = {});

}  // namespace seamless::lessons
