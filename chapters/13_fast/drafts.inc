// Versions that last for only part of the chapter.

// [stride_in_air_1]
// ---- Flying ----

// One stride of a player that is not held to the ground.
void stride_in_air(const Collider& me, CharacterBody& body, double time) {
    const Vec3 move = body.velocity * time;
    const Vec3 goal = body.stance.foot + move;
    const Vec3 push = push_clear(me, goal, length(move) + touch_tolerance).value_or(-move);
    body.stance = {goal + push};
    lose_speed(body.velocity, push, time);

    const Nearest below = deepest_contact(me, body.stance.foot - hair * me.radius * up);
    if (is_walkable(me, below.normal)) body.stance.ground = Ground{below};
}
// [/stride_in_air_1]

// [stride_in_air_2]
// ---- Flying ----

// One stride of a player that is not held to the ground.
void stride_in_air(const Collider& me, CharacterBody& body, double time) {
    const auto landed = drop(me, body.stance.foot, std::max(-body.velocity.y * time, 0.0));
    if (landed && landed->ground) {
        body.stance = *landed;
        body.velocity.y = 0;
    }
    const Vec3 move = body.velocity * time;
    const Vec3 goal = body.stance.foot + move;
    const Vec3 push = push_clear(me, goal, length(move) + touch_tolerance).value_or(-move);
    body.stance = {goal + push};
    lose_speed(body.velocity, push, time);

    const Nearest below = deepest_contact(me, body.stance.foot - hair * me.radius * up);
    if (is_walkable(me, below.normal)) body.stance.ground = Ground{below};
}
// [/stride_in_air_2]

// [stride_in_air_3]
// ---- Flying ----

// One stride of a player that is not held to the ground.
void stride_in_air(const Collider& me, CharacterBody& body, double time) {
    const Vec3 from = body.stance.foot;
    const Vec3 move = horizontal(body.velocity) * time;
    const Vec3 push = push_clear(me, from + move, length(move) + touch_tolerance).value_or(-move);
    const Arrival across{{from + move + push}, push};
    lose_speed(body.velocity, across.push, time);

    // What a slope has lifted it by counts towards a jump.
    const double height = body.velocity.y * time;
    const double left = std::min(std::max(height - (across.foot.y - from.y), 0.0), height);
    const bool goes_up = height > touch_tolerance;
    const Arrival next =
        goes_up ? slide_vertically(me, across.foot, left) : fall(me, across.foot, -height);
    body.stance = next;
    if (next.ground) {
        body.velocity.y = 0;
    } else {
        lose_speed(body.velocity, next.push, time);
    }
}
// [/stride_in_air_3]
