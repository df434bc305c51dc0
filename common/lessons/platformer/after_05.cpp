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

// [time_of_impact]
std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const TimeSpan x = overlap_times_x(mover, velocity, block);
    const TimeSpan y = overlap_times_y(mover, velocity, block);
    const double enter = std::max(x.enter, y.enter);
    const double leave = std::min(x.leave, y.leave);
    if (enter >= leave || enter < 0) return std::nullopt;

    if (x.enter > y.enter) return Impact{enter, {velocity.x > 0 ? -1 : 1, 0}};
    return Impact{enter, {0, velocity.y > 0 ? -1 : 1}};
}
// [/time_of_impact]

std::optional<Impact> first_impact(RealRect rect, Vec2 velocity, const Blocks& blocks) {
    std::optional<Impact> first;
    for (const RealRect& block : blocks) {
        const std::optional<Impact> impact = time_of_impact(rect, velocity, block);
        if (!impact) continue;
        // Walls win ties, or the player could land on the corner of a tile in a wall.
        const bool wins_tie = first && impact->time == first->time && impact->normal.x != 0;
        if (!first || impact->time < first->time || wins_tie) first = impact;
    }
    return first;
}

// [slide]
Vec2 slide(Vec2 velocity, Vec2 normal) {
    if (normal.x * velocity.x < 0) velocity.x = 0;
    if (normal.y * velocity.y < 0) velocity.y = 0;
    return velocity;
}
// [/slide]

bool is_on_ground(const Platformer& player, const Blocks& blocks) {
    const std::optional<Impact> below = first_impact(player.rect, {0, 1}, blocks);
    return below && below->time == 0 && player.velocity.y >= 0;
}

// One step of the game, which lasts `dt` seconds.
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {
    player.velocity = next_velocity(player, settings, input, dt);

    double time_left = dt;
    for (int pass = 0; pass < 64; ++pass) {  // five are nearly always enough
        const std::optional<Impact> impact = first_impact(player.rect, player.velocity, blocks);
        if (impact && impact->time == 0) {
            player.velocity = slide(player.velocity, impact->normal);
        } else if (time_left > 0) {
            const double time = impact ? std::min(impact->time, time_left) : time_left;
            player.rect = moved_by(player.rect, player.velocity * time);
            time_left -= time;
        } else {
            break;
        }
    }
    player.grounded = is_on_ground(player, blocks);
}

}  // namespace seamless::platformer
