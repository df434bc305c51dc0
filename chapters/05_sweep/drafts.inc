// Versions of my_platformer.cpp's functions that last for only a part of this chapter.

// [earliest]
std::optional<Impact> first_impact(RealRect rect, Vec2 velocity, const Blocks& blocks) {
    std::optional<Impact> first;
    for (const RealRect& block : blocks) {
        const std::optional<Impact> impact = time_of_impact(rect, velocity, block);
        if (!impact) continue;
        if (!first || impact->time < first->time) first = impact;
    }
    return first;
}
// [/earliest]

// [stopping]
// One step of the game, which lasts `dt` seconds.
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {
    player.velocity = next_velocity(player, settings, input, dt);

    const std::optional<Impact> impact = first_impact(player.rect, player.velocity, blocks);
    const double time = impact ? std::min(impact->time, dt) : dt;
    player.rect = moved_by(player.rect, player.velocity * time);
}
// [/stopping]
