// A right platformer that has little in common with the book's. It moves along x and then along y,
// has no times or normals, keeps a thin gap round the player, and follows the true parabola.

#include "lessons/platformer/platformer.hpp"

namespace seamless::platformer {

constexpr double skin = 0.01;

RealRect transposed(RealRect rect) {
    return {rect.top, rect.left, rect.bottom, rect.right};
}

// How much of a move along x is free of the block.
double free_part(RealRect rect, RealRect block, double move) {
    if (rect.bottom <= block.top + skin / 2 || rect.top >= block.bottom - skin / 2) return move;
    if (move > 0 && block.left > rect.left) return std::min(move, block.left - rect.right - skin);
    if (move < 0 && block.right < rect.right) return std::max(move, block.right - rect.left + skin);
    return move;
}

void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {
    double across = input.x * settings.max_speed * dt;
    for (const RealRect& block : blocks) across = free_part(player.rect, block, across);
    player.rect = moved_by(player.rect, {across, 0});

    const double before = player.grounded && input.jump ? -settings.jump_speed : player.velocity.y;
    const double after = before + settings.gravity * dt;
    const double wanted = (before + after) / 2 * dt;
    double down = wanted;
    for (const RealRect& block : blocks) {
        const double allowed = free_part(transposed(player.rect), transposed(block), wanted);
        down = wanted > 0 ? std::min(down, allowed) : std::max(down, allowed);
    }
    player.rect = moved_by(player.rect, {0, down});

    player.velocity = {across / dt, down == wanted ? after : 0};
    player.grounded = down < wanted;
}

}  // namespace seamless::platformer
