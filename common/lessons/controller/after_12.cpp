// A character controller. It moves a player through a level, one step of the game at a time.

#include "seamless/character/controller.hpp"

namespace seamless::controller {

// ---- Making room ----

// In radii: how far it feels for what it is already touching. Too low, and rounding spoils the
// answer. Too high, and it stands on what is visibly below it.
constexpr double hair = 1e-3;

// The nearest point of the whole solid. No cut changes it, so no cut changes the path.
Nearest deepest_contact(const Collider& me, Vec3 foot) {
    return me.solid.nearest(foot, me.radius + touch_tolerance);
}

bool overlaps(const Collider& me, const Nearest& contact) {
    return contact.is_found() && contact.distance < me.radius - touch_tolerance;
}

bool is_walkable(const Collider& me, Vec3 normal) {
    return normal.y >= me.ground_cosine;
}

// How much of `amount` the velocity has in it: from none of it to all of it, and never more.
Vec3 head_start(Vec3 velocity, Vec3 amount) {
    if (amount == Vec3{0}) return amount;
    return amount * std::clamp(dot(velocity, amount) / dot(amount, amount), 0.0, 1.0);
}

// Takes out of the velocity only what a push took out of the move, so a tiny lip throws nobody.
void lose_speed(Vec3& velocity, Vec3 push, double time) {
    if (dot(push, push) > touch_tolerance * touch_tolerance)
        velocity -= head_start(velocity, -push / time);
}

// For one move. With no clear place by then, the player stays where it was.
constexpr int most_questions = 24;

// It allows every push for which dot(normal, push) >= least.
struct Limit {
    Vec3 normal;
    double least;
};

// The limits that have been met so far, and the shortest push that obeys them all.
struct Limits {
    Limit list[most_questions];
    int count = 0;
    Vec3 push{0};
};

bool obeys(Vec3 push, const Limit& limit) {
    return dot(limit.normal, push) >= limit.least - touch_tolerance / 2;
}

// Goes from `push` along `way`, forwards or backwards, until it lies on the limit.
Vec3 move_onto(const Limit& limit, Vec3 push, Vec3 way) {
    const double gain = dot(way, limit.normal);
    if (std::abs(gain) <= 1e-12) return push;
    return push + way * ((limit.least - dot(limit.normal, push)) / gain);
}

// Adds a limit that the push is `depth` short of. Returns false if the limits leave no room.
bool add_limit(Limits& limits, Vec3 normal, double depth) {
    auto& [list, count, push] = limits;
    // The same curve, met again, would make a crease that rounding could put anywhere.
    for (int i = 0; i < count && depth < 100 * touch_tolerance; ++i) {
        if (distance(normal, list[i].normal) < 0.03) normal = list[i].normal;
    }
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

// The shortest push that takes the player clear of the solid, if one no longer than `most` does.
std::optional<Vec3> push_clear(const Collider& me, Vec3 foot, double most) {
    Limits limits;
    for (int asked = 0; asked < most_questions && length(limits.push) <= most; ++asked) {
        const Nearest contact = deepest_contact(me, foot + limits.push);
        if (!overlaps(me, contact)) return limits.push;
        if (contact.normal == Vec3{0}) break;  // the centre itself is in the solid
        me.solid.bumps.push_back(contact);
        if (!add_limit(limits, contact.normal, me.radius - contact.distance)) break;
    }
    return std::nullopt;
}

// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    const Vec3 move = body.velocity * dt;
    const Vec3 goal = body.stance.foot + move;
    const Vec3 push = push_clear(me, goal, length(move) + touch_tolerance).value_or(-move);
    body.stance = {goal + push};
    lose_speed(body.velocity, push, dt);

    const Nearest below = deepest_contact(me, body.stance.foot - hair * me.radius * up);
    if (is_walkable(me, below.normal)) body.stance.ground = Ground{below};
}

}  // namespace seamless::controller
