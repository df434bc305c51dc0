// A platformer of your own. Chapters 4, 5 and 21 say what to add.

#include "lessons/platformer/platformer.hpp"

namespace seamless::platformer {

Vec2 next_velocity(const Platformer& player, const PlatformerSettings& settings, Input input,
                   double dt) {
    const double sideways = input.x * settings.max_speed;
    if (input.jump && player.grounded) {
        // With a whole step of gravity here, a jump would be lower at a lower step rate.
        return {sideways, -settings.jump_speed + settings.gravity * dt / 2};
    }
    return {sideways, player.velocity.y + settings.gravity * dt};
}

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

void take_push(Platformer& player, Vec2 push) {
    player.rect = moved_by(player.rect, push);
    if (push.x * player.velocity.x < 0) player.velocity.x = 0;
    if (push.y * player.velocity.y < 0) player.velocity.y = 0;
    if (push.y < 0 && player.velocity.y == 0) player.grounded = true;
}

// One step of the game, which lasts `dt` seconds.
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {
    player.velocity = next_velocity(player, settings, input, dt);
    player.rect = moved_by(player.rect, player.velocity * dt);

    player.grounded = false;
    for (const RealRect& block : blocks) take_push(player, smallest_push(player.rect, block));
}

}  // namespace seamless::platformer
