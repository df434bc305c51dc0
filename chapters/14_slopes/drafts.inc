// Versions that last for only part of the chapter.

// [walk_1]
// One stride along the ground. It has no ground afterwards if there is none within a step below.
Arrival walk(const Collider& me, const Stance& from, Vec3 move) {
    const Arrival across = move_across(me, from, move);
    const Vec3 went = move + across.push;
    const Stance below = snap_down(me, across.foot, snap_reach(me, went));
    return {below, across.push};
}
// [/walk_1]

// [stride_on_ground_1]
// Returns false, and changes nothing, if the player leaves the ground.
bool stride_on_ground(const Collider& me, CharacterBody& body, double time) {
    const Arrival next = walk(me, body.stance, horizontal(body.velocity) * time);
    if (!next.ground) return false;
    body.stance = next;
    lose_speed(body.velocity, next.push, time);
    return true;
}
// [/stride_on_ground_1]

// [take_strides_1]
// ---- The whole step ----

void take_strides(const Collider& me, CharacterBody& body, double gravity, double dt) {
    const Vec3 desired = horizontal(body.velocity);
    const double speed = length(body.velocity);
    const int strides = count_strides(me, speed * dt);
    const double time = strides < most_strides ? dt / strides : stride_of(me) / speed;
    for (int stride = 0; stride < strides; ++stride) {
        bool is_done = false;
        if (body.stance.ground) {
            body.velocity = desired;  // a velocity that one wall has bent would bounce off the next
            const double falling = -gravity * time;
            is_done = stride_on_ground(me, body, time);
            body.velocity.y = is_done ? 0 : falling;
        }
        if (!is_done) stride_in_air(me, body, time);
        me.solid.path.push_back(body.stance.foot);
    }
}
// [/take_strides_1]

// [move_and_slide_1]
// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    auto& [stance, velocity, momentum, ride] = body;
    const bool was_on_ground = stance.ground.has_value();
    const double gravity = was_on_ground ? std::max(-velocity.y / dt, 0.0) : 0;
    if (was_on_ground && velocity.y > 0) {
        stance = {stance.foot};
    }
    take_strides(me, body, gravity, dt);
}
// [/move_and_slide_1]

// [move_across_2]
// The player chooses x and z, and the ground chooses y. Ground only lifts it, and walls only turn
// it aside.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = follow_ground(me, from, move);
    Vec3 slope = slope_under(from);
    Vec3 push{0};
    Limits walls;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, foot);
        if (!overlaps(me, contact)) return {{foot}, push};
        if (is_walkable(me, contact.normal)) {
            slope = climb(me, foot, contact, distance_to_clear(me, contact, up));
            continue;
        }
        if (!back_away(me, walls, contact, slope) || !gains(move + walls.push, move)) break;
        push = walls.push;
        foot = follow_ground(me, from, move + push);
        slope = slope_under(from);
    }
    return {{from.foot}, -move};
}
// [/move_across_2]

// [stride_on_ground_2]
// Returns false, and changes nothing, if the player leaves the ground.
bool stride_on_ground(const Collider& me, CharacterBody& body, double falling, double time) {
    const Arrival next = walk(me, body.stance, horizontal(body.velocity) * time);
    const double rising = (next.foot.y - body.stance.foot.y) / time;
    if (!next.ground) return false;
    body.stance = next;
    lose_speed(body.velocity, next.push, time);
    // Rolling over a step is quick but brief, so keep only what a slope or a fall explains.
    const double by_slope = rise_along(next.ground->normal, body.velocity);
    body.momentum.climb = std::clamp(rising, std::min(falling, by_slope), std::max(by_slope, 0.0));
    return true;
}
// [/stride_on_ground_2]

// [move_across_3]
// The player chooses x and z, and the ground chooses y. Ground only lifts it, and walls only turn
// it aside.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = follow_ground(me, from, move);
    Vec3 slope = slope_under(from);
    Vec3 push{0};
    Limits walls;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, foot);
        if (!overlaps(me, contact)) return {{foot}, push};
        const double top = top_of_step(me, from, contact.point);
        const auto lift = lift_over(me, foot, contact, top);
        if (lift) {
            slope = climb(me, foot, contact, *lift);
            continue;
        }
        if (!back_away(me, walls, contact, slope) || !gains(move + walls.push, move)) break;
        push = walls.push;
        foot = follow_ground(me, from, move + push);
        slope = slope_under(from);
    }
    return {{from.foot}, -move};
}
// [/move_across_3]
