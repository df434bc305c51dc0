// Versions that last for only part of the chapter.

// [ride_platforms_1]
// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& me, CharacterBody& body, double dt) {
    const Vec3 travel = carry(me, body.stance, 0, 1);
    body.stance.foot += travel;
    body.ride.carried = travel / dt;
}
// [/ride_platforms_1]

// [move_and_slide_3]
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
    take_strides(me, body, gravity, dt);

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
}
// [/move_and_slide_3]
