#include "lessons/rectangles/push_out.hpp"

#include <algorithm>

#include "seamless/flat/real_rect.hpp"

namespace seamless::lessons {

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
        platformer_after_04::take_push(player, push);
    }
    return pushes;
}

bool is_catch(Vec2 push, RealRect end, const Blocks& blocks) {
    if (snapped(push.x) == 0 && snapped(push.y) == 0) return false;
    const RealRect without = moved_by(end, -push);
    return std::ranges::none_of(blocks,
                                [&](RealRect block) { return is_embedded(without, block); });
}

bool has_catch(const BlockPushes& pushes, RealRect end, const Blocks& blocks) {
    // A catch is one push and its correction, or a few of each. Scores of pushes mean that the
    // player is buried, and testing each against every block could take minutes.
    constexpr std::size_t most_pushes = 32;
    return pushes.size() <= most_pushes && std::ranges::any_of(pushes, [&](const BlockPush& each) {
               return is_catch(each.push, end, blocks);
           });
}

}  // namespace seamless::lessons
