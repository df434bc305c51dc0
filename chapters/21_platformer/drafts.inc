// Versions of my_platformer.cpp's functions that last for only a part of this chapter.

// [time_of_impact]
double time_of_impact(RealRect rect, Vec2 velocity, const SolidPiece& piece) {
    const auto [enter, leave] = sweep(rect, velocity, piece);
    return enter >= 0 && enter < leave ? enter : no_impact;
}
// [/time_of_impact]

// [level_heading]
// Where to go, now that the old heading is blocked. Whatever is stopped leaves the velocity.
Vec2 new_heading(PlatformerBody& player, FlatSolid& solid) {
    Vec2& velocity = player.velocity;
    if (is_blocked(player.rect, {velocity.x, 0}, solid)) velocity.x = 0;
    if (is_blocked(player.rect, velocity, solid)) velocity.y = 0;
    return velocity;
}
// [/level_heading]

// [first_move]
// One step of the game, which lasts `dt` seconds. The game has already set the velocity.
void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    slide_along(player, solid, dt);
    player.grounded = player.velocity.y >= 0 && is_blocked(player.rect, {0, 1}, solid);
}
// [/first_move]

// [sloping_heading]
// Where to go, now that the old heading is blocked. Whatever is stopped leaves the velocity.
Vec2 new_heading(PlatformerBody& player, FlatSolid& solid) {
    Vec2& velocity = player.velocity;
    if (!is_blocked(player.rect, velocity, solid)) return velocity;
    if (const auto across = way_across(player, velocity, solid)) {
        const bool falls_under_a_roof = velocity.y > 0 && across->y > velocity.y;
        if (!falls_under_a_roof) velocity.y = 0;
        return *across;
    }
    velocity.x = 0;
    if (!is_blocked(player.rect, velocity, solid)) return velocity;
    if (const auto slip = way_to_slip(player, velocity.y, solid)) return *slip;
    velocity.y = 0;
    return velocity;
}
// [/sloping_heading]

// [standing_move]
// One step of the game, which lasts `dt` seconds. The game has already set the velocity.
void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    slide_along(player, solid, dt);
    player.grounded = player.velocity.y >= 0 && is_standing(player, solid);
}
// [/standing_move]

// [keeping_move]
// One step of the game, which lasts `dt` seconds. The game has already set the velocity.
void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    const bool jumps = player.velocity.y < 0;
    if (jumps && player.grounded) {
        const auto run = way_across(player, {player.velocity.x, 0}, solid);
        if (run && run->y < 0) player.velocity.y += run->y;
    }
    const PlatformerBody start = player;
    slide_along(player, solid, dt);
    if (player.keeps_to_slopes && !jumps) keep_to_slope(player, start, solid);
    player.grounded = player.velocity.y >= 0 && is_standing(player, solid);
}
// [/keeping_move]

// [carry]
// Takes the pieces through the step, and lets them carry the player.
void ride(PlatformerBody& player, FlatSolid& solid, double dt) {
    if (solid.is_still && player.carried == Vec2{0}) return;
    solid.rewind(dt);
    if ((player.grounded || player.velocity.y >= 0) && is_standing(player, solid)) {
        player.carried = floor_velocity(player.rect, solid);
    }
    solid.rewind(0);
    solid.travel(player, player.carried * dt);
}
// [/carry]
