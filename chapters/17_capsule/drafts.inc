// Versions that last for only part of the chapter.

// [move_across_2]
// The player chooses x and z, and the ground chooses y. Ground only lifts it, and walls only turn
// it aside.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = follow_ground(me, from, move);
    Vec3 slope = slope_under(from);
    Vec3 push{0};
    Limits walls;
    bool may_duck = !from.ground;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, foot);
        if (!overlaps(me, contact)) return {{foot}, push};
        const double top = top_of_step(me, from, contact.point);
        const auto lift = lift_over(me, foot, contact, top);
        if (lift && !is_out_of_reach(me, from.foot, contact, top)) {
            slope = climb(me, foot, contact, *lift);
            may_duck = false;
            continue;
        }
        if (may_duck && is_walkable(me, -contact.normal)) {
            foot.y -= distance_to_clear(me, contact, -up);
            continue;
        }
        if (!back_away(me, walls, contact, slope) || !gains(move + walls.push, move)) break;
        push = walls.push;
        foot = follow_ground(me, from, move + push);
        slope = slope_under(from);
        may_duck = !from.ground;
    }
    return {{from.foot}, -move};
}
// [/move_across_2]

// [stride_in_air_2]
// ---- Flying ----

// One stride of a player that is not held to the ground.
void stride_in_air(const Collider& me, CharacterBody& body, double time) {
    body.momentum.climb = 0;
    const Vec3 from = body.stance.foot;
    const Vec3 move = horizontal(body.velocity) * time;
    const Arrival across = move_across(me, {from}, move);
    lose_speed(body.velocity, across.push, time);

    // What a slope has lifted it by counts towards a jump.
    const double height = body.velocity.y * time;
    const double left = std::min(std::max(height - (across.foot.y - from.y), 0.0), height);
    const bool goes_up = height > touch_tolerance;
    const Arrival next = goes_up ? rise(me, across.foot, left) : fall(me, across.foot, -height);
    body.stance = next;
    if (next.ground || next.has_hit_ceiling) {
        body.velocity.y = 0;
    } else {
        lose_speed(body.velocity, next.push, time);
    }
}
// [/stride_in_air_2]

// [move_and_slide_2]
// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    auto& [stance, velocity, momentum, ride] = body;
    const bool was_on_ground = stance.ground.has_value();
    const double gravity = was_on_ground ? std::max(-velocity.y / dt, 0.0) : 0;
    if (was_on_ground && velocity.y > 0) {
        velocity.y += std::max(momentum.climb, 0.0);  // a jump adds to what a slope was giving
        stance = {stance.foot};
    }
    velocity += momentum.drift;
    const Vec3 desired = velocity;

    // A lift that follows a jumper must not add its push to the jump.
    const Vec3 made_already = head_start(desired, ride.pushed);
    velocity -= made_already;
    take_strides(me, body, gravity, dt);
    velocity += made_already;

    // What stopped it takes from the drift first. The game sees only the rest of the velocity.
    momentum.drift -= head_start(momentum.drift, horizontal(desired - velocity));
    velocity -= momentum.drift;
    const Vec3 given = was_on_ground ? ride.carried : Vec3{0};
    if (stance.ground) {
        velocity.y = 0;
        momentum.drift = Vec3{0};
    } else if (was_on_ground) {
        momentum.drift = horizontal(given);
        velocity.y += given.y;
    }
    follow_ceiling(me, body, desired.y + given.y, dt);
}
// [/move_and_slide_2]

// [move_across_3]
// The player chooses x and z, and the ground chooses y. Ground only lifts it, and walls only turn
// it aside.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = follow_ground(me, from, move);
    Vec3 slope = slope_under(from);
    Vec3 push{0};
    Limits walls;
    Nearest wall;
    bool may_duck = !from.ground;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, foot);
        if (!overlaps(me, contact)) {
            // Rounding must not choose which way to slip off a corner that is met head on.
            const bool is_corner = wall.is_found() && !wall.on_face;
            if (is_corner && length(move + walls.push) < 1e-3 * length(move)) break;
            return {{foot}, push};
        }
        const double top = top_of_step(me, from, contact.point);
        const auto lift = lift_over(me, foot, contact, top);
        if (lift && !is_out_of_reach(me, from.foot, contact, top)) {
            slope = climb(me, foot, contact, *lift);
            may_duck = false;
            continue;
        }
        if (may_duck && is_walkable(me, -contact.normal)) {
            foot.y -= distance_to_clear(me, contact, -up);
            continue;
        }
        const double depth = me.radius - contact.distance;
        const auto groove = way_into_groove(me, wall.normal, contact.normal, depth);
        wall = contact;
        if (groove) {
            foot += *groove;
            push += horizontal(*groove);
            continue;
        }
        if (!back_away(me, walls, contact, slope) || !gains(move + walls.push, move)) break;
        push = walls.push;
        foot = follow_ground(me, from, move + push);
        slope = slope_under(from);
        may_duck = !from.ground;
    }
    return {{from.foot}, -move};
}
// [/move_across_3]

// [walk_3]
// One stride along the ground. It has no ground afterwards if there is none within a step below.
Arrival walk(Collider me, const Stance& from, Vec3 move) {
    me.came_from = &from;
    const Arrival across = move_across(me, from, move);
    const Vec3 went = move + across.push;
    const Stance below = snap_down(me, across.foot, snap_reach(me, went));
    const bool slides_back = below.ground && length(went) >= touch_tolerance &&
                             !gains(horizontal(below.foot - from.foot), move);
    if (slides_back) return {stay(me, from, snap_reach(me, went)), -move};
    return {below, across.push};
}
// [/walk_3]
