// Versions that last for only part of the chapter.

// [move_and_slide_1]
// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    const Vec3 move = body.velocity * dt;
    const Vec3 goal = body.stance.foot + move;
    const Nearest contact = deepest_contact(me, goal);
    Vec3 push{0};
    if (overlaps(me, contact)) push = (me.radius - contact.distance) * contact.normal;
    body.stance = {goal + push};
    const double speed_out = dot(body.velocity, contact.normal);
    if (speed_out < 0) body.velocity -= speed_out * contact.normal;

    const Nearest below = deepest_contact(me, body.stance.foot - hair * me.radius * up);
    if (is_walkable(me, below.normal)) body.stance.ground = Ground{below};
}
// [/move_and_slide_1]

// [move_and_slide_2]
// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    const Vec3 move = body.velocity * dt;
    const Vec3 goal = body.stance.foot + move;
    const Nearest contact = deepest_contact(me, goal);
    Vec3 push{0};
    if (overlaps(me, contact)) push = (me.radius - contact.distance) * contact.normal;
    body.stance = {goal + push};
    lose_speed(body.velocity, push, dt);

    const Nearest below = deepest_contact(me, body.stance.foot - hair * me.radius * up);
    if (is_walkable(me, below.normal)) body.stance.ground = Ground{below};
}
// [/move_and_slide_2]

// [add_limit_3]
// Adds a limit that the push is `depth` short of. Returns false if the limits leave no room.
bool add_limit(Limits& limits, Vec3 normal, double depth) {
    auto& [list, count, push] = limits;
    const Limit added{normal, dot(normal, push) + depth};
    push = added.least * normal;
    for (int i = 0; i < count; ++i) {
        if (obeys(push, list[i])) continue;
        const Vec3 crease = cross(normal, list[i].normal);
        push = move_onto(list[i], added.least * normal, cross(crease, normal));
    }
    list[count++] = added;
    for (int i = 0; i < count; ++i) {
        if (!obeys(push, list[i])) return false;
    }
    return true;
}
// [/add_limit_3]

// [add_limit_4]
// Adds a limit that the push is `depth` short of. Returns false if the limits leave no room.
bool add_limit(Limits& limits, Vec3 normal, double depth) {
    auto& [list, count, push] = limits;
    const Limit added{normal, dot(normal, push) + depth};
    push = added.least * normal;
    for (int i = 0; i < count; ++i) {
        if (obeys(push, list[i])) continue;
        const Vec3 crease = cross(normal, list[i].normal);
        push = move_onto(list[i], added.least * normal, cross(crease, normal));
        for (int j = 0; j < i; ++j) {
            if (!obeys(push, list[j])) push = move_onto(list[j], push, crease);
        }
    }
    list[count++] = added;
    for (int i = 0; i < count; ++i) {
        if (!obeys(push, list[i])) return false;
    }
    return true;
}
// [/add_limit_4]
