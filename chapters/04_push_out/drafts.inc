// Versions of my_platformer.cpp's functions that last for only a part of this chapter.

// [falling]
Vec2 next_velocity(const Platformer& player, const PlatformerSettings& settings, Input input,
                   double dt) {
    const double sideways = input.x * settings.max_speed;
    return {sideways, player.velocity.y + settings.gravity * dt};
}
// [/falling]

// [moving]
// One step of the game, which lasts `dt` seconds.
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {
    player.velocity = next_velocity(player, settings, input, dt);
    player.rect = moved_by(player.rect, player.velocity * dt);
}
// [/moving]

// [jumping]
Vec2 next_velocity(const Platformer& player, const PlatformerSettings& settings, Input input,
                   double dt) {
    const double sideways = input.x * settings.max_speed;
    if (input.jump && player.grounded) {
        return {sideways, -settings.jump_speed + settings.gravity * dt};
    }
    return {sideways, player.velocity.y + settings.gravity * dt};
}
// [/jumping]
