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

// How high the foot must be to rest on a point. Beyond its reach, that is the point's own height.
double height_over(const Collider& me, Vec3 foot, Vec3 point) {
    const Vec3 aside = horizontal(foot - point);
    return point.y + std::sqrt(std::max(me.radius * me.radius - dot(aside, aside), 0.0));
}

// At an edge the contact leans out over the drop. From just above, the top itself is nearest.
Vec3 normal_behind(const Collider& me, const Nearest& contact) {
    if (contact.on_face) return contact.normal;
    const double height = hair * me.radius;
    return me.solid.nearest(contact.point + height * up, 2 * height).normal;
}

Ground ground_of(const Collider& me, const Nearest& contact) {
    Ground ground{contact};
    ground.support = contact.normal;
    ground.normal = normal_behind(me, contact);
    if (!is_walkable(me, ground.normal)) ground.normal = up;
    return ground;
}

bool is_on_face(const Ground& ground) {
    const Vec3 lean = ground.support - ground.normal;
    return dot(lean, lean) < 1e-12;
}

// ---- Steps ----

// The highest that a step may be, from something at this height.
double step_above(const Collider& me, double height) {
    return height + std::max(me.step_height, me.radius / 20) + 1e-4 * me.radius;
}

// The highest that a step at `point` may be. It is measured from the ground that the player is on,
// carried on uphill as far as the point, or in the air from its sole.
double top_of_step(const Collider& me, const Stance& from, Vec3 point) {
    if (!from.ground) return step_above(me, from.foot.y - me.radius);
    const Vec3 base = from.foot - me.radius * from.ground->support;
    return step_above(me, base.y + std::max(rise_along(from.ground->normal, point - base), 0.0));
}

// In radii: a ledge that is narrower than this is not a step.
constexpr double toe = 0.26;

// The top of the step that a steep contact belongs to, if that is no higher than `top`. Look down
// on it from a toe's height, then from twice that, and so on. An edge or a bevel soon shows the top
// behind it. A steep face, or the wall behind a thin ledge, shows only more of itself.
std::optional<Vec3> find_step(const Collider& me, Vec3 foot, const Nearest& contact, double top) {
    const Vec3 beside = foot - (contact.distance - 0.1 * hair * me.radius) * contact.normal;
    if (contact.normal.y < -hair || beside.y > top + 0.1 * hair * me.radius) return std::nullopt;
    const double highest = 3 * me.radius + 2 * me.step_height;
    double height = toe * me.radius;
    while (height < highest) {
        const Nearest seen = me.solid.nearest(beside + height * up, 1.001 * height);
        if (!seen.is_found() || seen.point.y > top) break;
        if (is_walkable(me, seen.normal)) {
            if (me.solid.nearest(beside, touch_tolerance, height).is_found()) break;  // cut off
            return seen.point;
        }
        height *= 2;
    }
    return std::nullopt;
}

// How far the foot must rise to get over a contact, if that is ground or a step up to `top`.
std::optional<double> lift_over(const Collider& me, Vec3 foot, const Nearest& contact, double top) {
    if (is_walkable(me, contact.normal)) return distance_to_clear(me, contact, up);
    const auto step = find_step(me, foot, contact, top);
    if (!step) return std::nullopt;
    const bool is_overhead = length(horizontal(foot - *step)) < me.radius;
    return std::max(distance_to_clear(me, contact, up),
                    is_overhead ? height_over(me, foot, *step) - foot.y : 0);
}

// The faster an edge is met, the flatter it looks. So ground that is higher than `top` is out of
// reach, unless it is a slope that comes up from lower down.
bool is_out_of_reach(const Collider& me, Vec3 foot, const Nearest& contact, double top) {
    if (contact.point.y <= top || !is_walkable(me, contact.normal)) return false;
    return contact.point.y + rise_along(contact.normal, foot - contact.point) > top ||
           distance(normal_behind(me, contact), contact.normal) >= 0.05;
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
        if (contact.normal.y < hair) break;
        const Stance lifted{goal + distance_to_clear(me, contact, up) * up};
        const double top = top_of_step(me, me.came_from ? *me.came_from : lifted, contact.point);
        if (!lift_over(me, goal, contact, top)) break;
        goal = lifted.foot;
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

// Looks for ground within `reach` below, a little at a time.
Stance snap_down(const Collider& me, Vec3 foot, double reach) {
    const double press = me.radius / 4;
    Stance stance = feel_ground(me, foot);
    for (int tries = 0; tries < 2 * most_questions && reach > 0 && !stance.ground; ++tries) {
        stance = fall(me, stance.foot, std::min(press, reach));
        reach -= press;
    }
    return stance;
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

// An edge whose support has less y than this hardly holds the player up, and is not followed.
// Too low, and a tiny move across becomes a large one down. Too high, and stairs are fallen down.
constexpr double least_hold = 0.26;

Vec3 slope_under(const Stance& stance) {
    return stance.ground && stance.ground->support.y >= least_hold ? stance.ground->support : up;
}

// Where its ground would take the foot: along a face, or round an edge.
Vec3 follow_ground(const Collider& me, const Stance& from, Vec3 move) {
    const Vec3 foot = from.foot + move;
    if (!from.ground || from.ground->support.y < least_hold) return foot;
    const Vec3 support = from.ground->support;
    const double height = is_on_face(*from.ground)
                              ? rise_along(support, move)
                              : height_over(me, foot, from.foot - me.radius * support) - foot.y;
    return foot + std::clamp(height, -stride_of(me), stride_of(me)) * up;
}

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
        if (lift && !is_out_of_reach(me, from.foot, contact, top)) {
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

// ---- Walking ----

// Over a crest, the ground may fall away by twice the steepest slope. Then it may drop by a step.
double snap_reach(const Collider& me, Vec3 went) {
    const double steepest = std::sqrt(1 - me.ground_cosine * me.ground_cosine) / me.ground_cosine;
    return step_above(me, 2 * steepest * length(went));
}

// One stride along the ground. It has no ground afterwards if there is none within a step below.
Arrival walk(Collider me, const Stance& from, Vec3 move) {
    me.came_from = &from;
    const Arrival across = move_across(me, from, move);
    const Vec3 went = move + across.push;
    const Stance below = snap_down(me, across.foot, snap_reach(me, went));
    return {below, across.push};
}

// Simulates walking on over an edge, to see whether there is ground within a step below it.
bool is_stair(const Collider& me, Stance stance) {
    const Vec3 outwards = toe * me.radius * normalize(horizontal(stance.ground->support));
    for (int stride = 0; stride < 8; ++stride) {
        const Stance next = walk(me, stance, outwards);
        if (!next.ground) return false;
        const Vec3 fallen = next.ground->point - stance.ground->point;
        const double by_slope = std::min({rise_along(next.ground->normal, fallen),
                                          rise_along(stance.ground->normal, fallen), 0.0});
        if (step_above(me, fallen.y - by_slope) < 0) return false;
        if (is_on_face(*next.ground)) break;
        if (next.ground->support.y > stance.ground->support.y + hair) break;
        stance = next;
    }
    return true;
}

// Whether keeping to the ground would drag it down round the edge of a real drop.
bool is_ledge(const Collider& me, const Stance& stance, double rising, double falling) {
    const Ground& ground = *stance.ground;
    if (is_on_face(ground) || ground.support.y > 1 - 1e-6) return false;
    const bool hangs = !is_walkable(me, ground.support) &&
                       ground.point.y > step_above(me, stance.foot.y - me.radius);
    if (rising > (hangs ? 0 : falling) - 1e-4) return false;
    if (hangs && ground.support.y < least_hold) return true;
    const std::size_t real_bumps = me.solid.bumps.size();
    const bool goes_on = is_stair(me, stance);
    me.solid.bumps.resize(real_bumps);
    return !goes_on;
}

// Returns false, and changes nothing, if the player leaves the ground.
bool stride_on_ground(const Collider& me, CharacterBody& body, double falling, double time) {
    const Arrival next = walk(me, body.stance, horizontal(body.velocity) * time);
    const double rising = (next.foot.y - body.stance.foot.y) / time;
    if (!next.ground || is_ledge(me, next, rising, falling)) return false;
    body.stance = next;
    lose_speed(body.velocity, next.push, time);
    // Rolling over a step is quick but brief, so keep only what a slope or a fall explains.
    const double by_slope = rise_along(next.ground->normal, body.velocity);
    body.momentum.climb = std::clamp(rising, std::min(falling, by_slope), std::max(by_slope, 0.0));
    return true;
}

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
    const Arrival next =
        goes_up ? slide_vertically(me, across.foot, left) : fall(me, across.foot, -height);
    body.stance = next;
    if (next.ground) {
        body.velocity.y = 0;
    } else {
        lose_speed(body.velocity, next.push, time);
    }
}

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
            const double falling = std::min(body.momentum.climb, 0.0) - gravity * time;
            is_done = stride_on_ground(me, body, falling, time);
            body.velocity.y = is_done ? 0 : falling;
        }
        if (!is_done) stride_in_air(me, body, time);
        me.solid.path.push_back(body.stance.foot);
    }
}

// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    auto& [stance, velocity, momentum, ride] = body;
    const bool was_on_ground = stance.ground.has_value();
    const double gravity = was_on_ground ? std::max(-velocity.y / dt, 0.0) : 0;
    if (was_on_ground && velocity.y > 0) {
        velocity.y += std::max(momentum.climb, 0.0);  // a jump adds to what a slope was giving
        stance = {stance.foot};
    }
    take_strides(me, body, gravity, dt);
}

}  // namespace seamless::controller
