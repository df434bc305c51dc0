#include "lessons/rectangles/push_out.hpp"

#include <algorithm>

#include "seamless/flat/penetration.hpp"

namespace seamless::lessons {

// [smallest_push]
Vec2 smallest_push(RealRect mover, RealRect block) {
    if (!penetrates(mover, block)) return {0, 0};

    const double upwards = mover.bottom - block.top;
    const double downwards = block.bottom - mover.top;
    const double leftwards = mover.right - block.left;
    const double rightwards = block.right - mover.left;
    const double depth = std::min({upwards, downwards, leftwards, rightwards});

    if (depth == upwards) return {0, -depth};
    if (depth == downwards) return {0, depth};
    if (depth == leftwards) return {-depth, 0};
    return {depth, 0};
}
// [/smallest_push]

// [take_push]
static void take_push(Platformer& player, Vec2 push) {
    player.rect = moved_by(player.rect, push);
    if (push.x * player.velocity.x < 0) player.velocity.x = 0;
    if (push.y * player.velocity.y < 0) player.velocity.y = 0;
    if (push.y < 0 && player.velocity.y == 0) player.grounded = true;
}
// [/take_push]

// [step_push_out]
BlockPushes step_push_out(Platformer& player, const Blocks& blocks,
                          const PlatformerSettings& settings, Input input, double dt,
                          const PushOutParts& parts) {
    player.velocity = next_velocity(player, settings, input, dt);
    player.rect = moved_by(player.rect, player.velocity * dt);
    player.grounded = false;

    BlockPushes pushes;
    for (const RealRect& block : blocks) {
        const Vec2 push = parts.smallest_push(player.rect, block);
        if (push == Vec2{0, 0}) continue;
        pushes.push_back({block, player.rect, push});
        take_push(player, push);
    }
    return pushes;
}
// [/step_push_out]

bool is_snag(Vec2 push, RealRect end, const Blocks& blocks) {
    if (snapped(push.x) == 0 && snapped(push.y) == 0) return false;
    const RealRect without = moved_by(end, -push);
    return std::ranges::none_of(blocks,
                                [&](RealRect block) { return is_embedded(without, block); });
}

bool has_snag(const BlockPushes& pushes, RealRect end, const Blocks& blocks) {
    // A snag is one push and its correction, or a few of each. Scores of pushes mean that the
    // player is buried, and testing each against every block could take minutes.
    constexpr std::size_t most_pushes = 32;
    return pushes.size() <= most_pushes && std::ranges::any_of(pushes, [&](const BlockPush& each) {
               return is_snag(each.push, end, blocks);
           });
}

}  // namespace seamless::lessons
