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

// ---- Strides ----

// Two clear places this near cannot have a surface between them. It is not a round number, or
// rounding would choose the count of strides at a round speed.
double stride_of(const Collider& me) {
    return 0.47 * me.radius;
}

// In one step. The rest of a faster move is dropped.
constexpr int most_strides = 1000;

int count_strides(const Collider& me, double distance) {
    if (distance < stride_of(me)) return 1;
    return 1 + static_cast<int>(std::min(distance / stride_of(me), most_strides - 1.0));
}

// ---- Ground ----

// How many times `way` the player must go to clear a contact. A short move clears a face's whole
// plane. Otherwise it clears only the contact's point, since the face may end or be an edge.
double distance_to_clear(const Collider& me, const Nearest& contact, Vec3 way) {
    const double closing = dot(contact.normal, way);
    const double to_plane = (me.radius - contact.distance) / closing;
    const double slip = to_plane * length(way - closing * contact.normal);
    if (contact.on_face && closing > 0 && slip < 0.01 * me.radius) return to_plane;
    const double b = contact.distance * closing;
    const double c = me.radius * me.radius - contact.distance * contact.distance;
    return c / (b + std::sqrt(b * b + dot(way, way) * c));
}

Vec3 horizontal(Vec3 v) {
    return {v.x, 0, v.z};
}

// How far a surface with this normal rises over the horizontal part of `move`.
double rise_along(Vec3 normal, Vec3 move) {
    return -dot(horizontal(normal), move) / normal.y;
}

Ground ground_of(const Collider& me, const Nearest& contact) {
    Ground ground{contact};
    ground.support = contact.normal;
    if (!is_walkable(me, ground.normal)) ground.normal = up;
    return ground;
}

// ---- Going down and up ----

// Straight down, as far as the ground. Nothing, if something steep is in the way.
std::optional<Stance> drop(const Collider& me, Vec3 foot, double depth) {
    Nearest footing;
    Vec3 goal = foot - depth * up;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, goal);
        if (!overlaps(me, contact)) {
            if (!footing.is_found()) return Stance{goal};
            // What it now touches is the footing, better measured, unless it is a wall beside it.
            if (!footing.on_face) footing.normal = normalize(goal - footing.point);
            const bool is_footing = dot(contact.normal, footing.normal) > 0.99;
            return Stance{goal, ground_of(me, is_footing ? contact : footing)};
        }
        if (!is_walkable(me, contact.normal)) break;
        goal.y += distance_to_clear(me, contact, up);
        footing = contact;
    }
    return std::nullopt;
}

// Where a move ends, and how far the solid turned it aside. The push is kept as it was found,
// because subtracting two nearly equal places would lose its direction to rounding.
struct Arrival : Stance {
    Vec3 push{0};
};

// Straight up or down from a clear place, sliding along all that it meets. In a nook, a shorter
// move may find room where the whole one finds none.
Arrival slide_vertically(const Collider& me, Vec3 foot, double height) {
    for (double part = height;; part /= 4) {
        const auto push = push_clear(me, foot + part * up, std::abs(part) + touch_tolerance);
        if (push) return {{foot + part * up + *push}, *push + (part - height) * up};
        if (std::abs(part) < hair * me.radius) return {{foot}, -height * up};
    }
}

// The ground that the foot is touching. Steep faces that together push as ground would, are ground.
Stance feel_ground(const Collider& me, Vec3 foot) {
    const double depth = hair * me.radius;
    if (const auto below = drop(me, foot, depth)) return below->ground ? *below : Stance{foot};

    const Nearest contact = deepest_contact(me, foot - depth * up);
    const Vec3 normal = normalize(push_clear(me, foot - depth * up, 2 * depth).value_or(up));
    if (!is_walkable(me, normal)) return {foot};
    return {foot, Ground{{contact.piece, contact.point, normal}, {}, normal}, true};
}

// Down by `depth`, sliding along whatever is too steep to stand on.
Arrival fall(const Collider& me, Vec3 foot, double depth) {
    if (depth < touch_tolerance) return {feel_ground(me, foot)};
    if (const auto below = drop(me, foot, depth)) return {*below};
    const Arrival slid = slide_vertically(me, foot, -depth);
    return {feel_ground(me, slid.foot), slid.push};
}

// ---- Going across ----

// Whether going by `went` leaves it no further from its goal than staying put.
bool gains(Vec3 went, Vec3 move) {
    return distance(went, move) <= length(move) + touch_tolerance;
}

// Adds the limit that a wall sets to a player who backs away along ground with the normal `slope`.
// Returns false if no direction along that ground makes room.
bool back_away(const Collider& me, Limits& walls, const Nearest& wall, Vec3 slope) {
    const Vec3 facing = horizontal(wall.normal - slope * (wall.normal.y / slope.y));
    if (!(length(facing) > 1e-9)) return false;
    const Vec3 back = normalize(facing);
    me.solid.bumps.push_back(wall);
    return add_limit(walls, back, distance_to_clear(me, wall, back + rise_along(slope, back) * up));
}

// Raises the foot over a contact, and returns the normal of the slope that it is then on.
Vec3 climb(const Collider& me, Vec3& foot, const Nearest& contact, double lift) {
    const Vec3 point = foot - contact.distance * contact.normal;
    foot.y += std::min(lift, stride_of(me));
    return contact.on_face && is_walkable(me, contact.normal) ? contact.normal
                                                              : normalize(foot - point);
}

// The player chooses x and z, and the ground chooses y. Ground only lifts it, and walls only turn
// it aside.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = from.foot + move;
    Vec3 slope = up;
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
        foot = from.foot + move + push;
        slope = up;
    }
    return {{from.foot}, -move};
}

// ---- Flying ----

// One stride of a player that is not held to the ground.
void stride_in_air(const Collider& me, CharacterBody& body, double time) {
    const Vec3 from = body.stance.foot;
    const Vec3 move = horizontal(body.velocity) * time;
    const Arrival across = move_across(me, {from}, move);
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

// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    const double speed = length(body.velocity);
    const int strides = count_strides(me, speed * dt);
    const double time = strides < most_strides ? dt / strides : stride_of(me) / speed;
    for (int stride = 0; stride < strides; ++stride) {
        stride_in_air(me, body, time);
        me.solid.path.push_back(body.stance.foot);
    }
}

}  // namespace seamless::controller
