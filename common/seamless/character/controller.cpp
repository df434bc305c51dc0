// It asks the level one question: which point of the solid is nearest? No cut changes the answer,
// so no cut changes the path. It moves a little way, makes room for the deepest contact, and asks
// again.

#include "seamless/character/controller.hpp"

#include <algorithm>
#include <cmath>

namespace seamless::controller {

namespace {

// For one move. With no clear place by then, the character stays where it was.
constexpr int most_questions = 24;

// In radii: how far it feels for what it is already touching. Too low, and rounding spoils the
// answer. Too high, and it stands on what is visibly below it.
constexpr double hair = 1e-3;

// In radii: a ledge that is narrower than this is not a step.
constexpr double toe = 0.26;

// An edge whose support has less y than this hardly holds the character up, and is not followed.
// Too low, and a tiny move across becomes a large one down. Too high, and stairs are fallen down.
constexpr double least_hold = 0.26;

// In radii: a flier with nothing this near is in the open. Too low, and one that slides down a
// curve is in and out of the open at every step. Too high, and a slide outlasts its slope.
constexpr double close_by = 1.05;

Vec3 horizontal(Vec3 v) {
    return {v.x, 0, v.z};
}

// How far a surface with this normal rises over the horizontal part of `move`.
double rise_along(Vec3 normal, Vec3 move) {
    return -dot(horizontal(normal), move) / normal.y;
}

// The part of `push` that `velocity` would have made anyway: never against it, and never more.
inline Vec3 head_start(Vec3 velocity, Vec3 push) {
    if (push == Vec3{0}) return push;
    return push * std::clamp(dot(velocity, push) / dot(push, push), 0.0, 1.0);
}

int count_strides(const Collider& me, double distance) {
    const double stride = stride_length * me.radius;
    return distance < stride
               ? 1
               : 1 + static_cast<int>(std::min(distance / stride, most_strides - 1.0));
}

// ---- Making room ----

Nearest deepest_contact(const Collider& me, Vec3 foot) {
    return me.solid.nearest(foot, me.spine, me.radius + touch_tolerance);
}

bool overlaps(const Collider& me, const Nearest& contact) {
    return contact.is_found() && contact.distance < me.radius - touch_tolerance;
}

// How many times `way` the capsule must go to clear a contact. Going as far as its plane would be
// too far for an edge, or for a face that ends on the way, so a long way clears only its point.
double distance_to_clear(const Collider& me, const Nearest& contact, Vec3 way) {
    const double closing = dot(contact.normal, way);
    const double to_plane = (me.radius - contact.distance) / closing;
    const double slip = to_plane * length(way - closing * contact.normal);
    if (contact.on_face && closing > 0 && slip < 0.01 * me.radius) return to_plane;
    const double b = contact.distance * closing;
    const double c = me.radius * me.radius - contact.distance * contact.distance;
    return c / (b + std::sqrt(b * b + dot(way, way) * c));
}

// The shortest push that obeys every limit so far. Each allows dot(normal, push) >= least.
struct Limits {
    struct Limit {
        Vec3 normal;
        double least;
    };
    Limit list[most_questions];
    int count = 0;
    Vec3 push{0};

    bool obeys(const Limit& limit) const {
        return dot(limit.normal, push) >= limit.least - touch_tolerance / 2;
    }

    void move_onto(const Limit& limit, Vec3 way) {
        const double gain = dot(way, limit.normal);
        if (std::abs(gain) > 1e-12) push += way * ((limit.least - dot(limit.normal, push)) / gain);
    }

    // Adds a limit that the push is `depth` short of. The new push lies on it: on its face, in a
    // crease with one other, or in a corner with two. Returns false if they leave no room.
    bool add(Vec3 normal, double depth) {
        // The same curve, met again, would make a crease that rounding could put anywhere.
        for (int i = 0; i < count && depth < 100 * touch_tolerance; ++i) {
            if (distance(normal, list[i].normal) < 0.03) normal = list[i].normal;
        }
        const Limit added{normal, dot(normal, push) + depth};
        push = added.least * normal;
        for (int i = 0; i < count; ++i) {
            if (obeys(list[i])) continue;
            const Vec3 crease = cross(normal, list[i].normal);
            push = added.least * normal;
            move_onto(list[i], cross(crease, normal));
            for (int j = 0; j < i; ++j) {
                if (!obeys(list[j])) move_onto(list[j], crease);
            }
        }
        list[count++] = added;
        return std::all_of(list, list + count, [&](const Limit& each) { return obeys(each); });
    }
};

// ---- Ground and steps ----

// The highest that a step may be, from something at this height.
double step_above(const Collider& me, double height) {
    return height + std::max(me.step_height, me.radius / 20) + 1e-4 * me.radius;
}

// The highest that a step at `point` may be. It is measured from the ground that the character is
// on, carried on uphill as far as the point, or in the air from its sole.
double top_of_step(const Collider& me, const Stance& from, Vec3 point) {
    if (!from.ground) return step_above(me, from.foot.y - me.radius);
    const Vec3 base = from.foot - me.radius * from.ground->support;
    return step_above(me, base.y + std::max(rise_along(from.ground->normal, point - base), 0.0));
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
    return me.solid.nearest(contact.point + height * up, 0, 2 * height).normal;
}

Ground ground_of(const Collider& me, const Nearest& contact) {
    const Vec3 normal = normal_behind(me, contact);
    return {
        {contact.piece, contact.point, is_walkable(me, normal) ? normal : up}, {}, contact.normal};
}

bool is_on_face(const Ground& ground) {
    const Vec3 lean = ground.support - ground.normal;
    return dot(lean, lean) < 1e-12;
}

// Whether this place has been in its way already in this step, and so need not be looked at again.
bool is_known_wall(const Collider& me, const Nearest& contact) {
    return std::ranges::any_of(me.solid.bumps, [&](const Surface& bump) {
        return dot(bump.normal, contact.normal) > 1 - 1e-12 &&
               length(horizontal(bump.point - contact.point)) < stride_length * me.radius;
    });
}

// The top of the step that a steep contact belongs to, if that is no higher than `top`. Look down
// on it from a toe's height, then from twice that, and so on. An edge or a bevel soon shows the top
// behind it. A steep face, or the wall behind a thin ledge, shows only more of itself.
std::optional<Vec3> find_step(const Collider& me, Vec3 foot, const Nearest& contact, double top) {
    const Vec3 beside = foot - (contact.distance - 0.1 * hair * me.radius) * contact.normal;
    if (contact.normal.y < -hair || beside.y > top + 0.1 * hair * me.radius) return std::nullopt;
    if (is_known_wall(me, contact)) return std::nullopt;
    for (double height = toe * me.radius;; height *= 2) {
        if (height >= 3 * me.radius + 2 * me.step_height) break;
        const Nearest seen = me.solid.nearest(beside + height * up, 0, 1.001 * height);
        if (!seen.is_found() || seen.point.y > top) break;
        if (!is_walkable(me, seen.normal)) continue;
        const bool is_cut_off = me.solid.nearest(beside, height, touch_tolerance).is_found();
        return is_cut_off ? std::nullopt : std::optional(seen.point);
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

// ---- Going down and up ----

// Where a move ends, and how far the solid turned it aside. The push is made from normals: as a
// difference of two places, it would have lost its direction to rounding.
struct Arrival : Stance {
    Vec3 push{0};
    bool has_hit_ceiling = false;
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

// Straight down, as far as the ground. Nothing, if something steep is in the way. Steps are
// measured from where a walker came from, if there is a `walker`, and otherwise from the sole.
std::optional<Stance> drop(const Collider& me, Vec3 foot, double depth, const Stance* walker) {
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
        const double top = top_of_step(me, walker ? *walker : lifted, contact.point);
        if (!lift_over(me, goal, contact, top)) break;
        goal = lifted.foot;
        footing = contact;
    }
    return std::nullopt;
}

// The ground that the foot is touching. Steep faces that together push as ground would, are ground.
Stance feel_ground(const Collider& me, Vec3 foot, const Stance* walker) {
    const double depth = hair * me.radius;
    if (const auto below = drop(me, foot, depth, walker))
        return below->ground ? *below : Stance{foot};

    const Nearest contact = deepest_contact(me, foot - depth * up);
    const Vec3 normal = normalize(push_clear(me, foot - depth * up, 2 * depth).value_or(up));
    if (!is_walkable(me, normal)) return {foot};
    return {foot, Ground{{contact.piece, contact.point, normal}, {}, normal}, true};
}

// Down by `depth`, sliding along whatever is too steep to stand on.
Arrival fall(const Collider& me, Vec3 foot, double depth, const Stance* walker) {
    if (depth < touch_tolerance) return {feel_ground(me, foot, walker)};  // a lift has caught it up
    if (const auto below = drop(me, foot, depth, walker)) return {*below};
    const Arrival slid = slide_vertically(me, foot, -depth);
    return {feel_ground(me, slid.foot, walker), slid.push};
}

// Up by `height`, sliding along whatever is steep. A ceiling stops it, as the ground would a fall.
Arrival rise(const Collider& me, Vec3 foot, double height) {
    Arrival goal{{foot + height * up}};
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, goal.foot);
        if (!overlaps(me, contact)) return goal;
        if (!is_walkable(me, -contact.normal)) break;
        me.solid.bumps.push_back(contact);
        goal.foot.y -= distance_to_clear(me, contact, -up);
        goal.has_hit_ceiling = true;
    }
    return slide_vertically(me, foot, height);
}

// Looks for ground within `reach` below. A deep press would slide it along a groove, so among steep
// faces it starts gently.
Stance snap_down(const Collider& me, Vec3 foot, double reach, const Stance* walker) {
    const double deepest = me.radius / 4;
    const auto below = drop(me, foot, std::min(reach, deepest / 2), walker);
    if (below && below->ground) return *below;

    Stance stance = below ? *below : feel_ground(me, foot, walker);
    double press = below ? deepest : 4 * hair * me.radius;
    if (below) reach -= deepest / 2;
    for (int tries = 0; tries < 2 * most_questions && reach > 0 && !stance.ground; ++tries) {
        stance = fall(me, stance.foot, std::min(press, reach), walker);
        reach -= press;
        press = std::min(4 * press, deepest);
    }
    return stance;
}

// ---- Going across ----

// Where its ground would take the foot: along a face, or round an edge.
Vec3 follow_ground(const Collider& me, const Stance& from, Vec3 move) {
    Vec3 foot = from.foot + move;
    if (!from.ground || from.ground->support.y < least_hold) return foot;
    const Vec3 support = from.ground->support;
    const double rise = is_on_face(*from.ground)
                            ? rise_along(support, move)
                            : height_over(me, foot, from.foot - me.radius * support) - foot.y;
    return foot + std::clamp(rise, -stride_length * me.radius, stride_length * me.radius) * up;
}

// For a foot that touches one steep face and is `depth` into another: the way up the first to the
// bottom of the groove between them, if that is gentle enough to walk along.
std::optional<Vec3> way_into_groove(const Collider& me, Vec3 first, Vec3 second, double depth) {
    const Vec3 crease = cross(first, second);
    if (length(horizontal(crease)) <= me.ground_cosine * length(crease)) return std::nullopt;
    const Vec3 side = normalize(cross(crease, up));
    if (dot(first, side) * dot(second, side) > -0.01) return std::nullopt;
    const Vec3 way = up - side * (first.y / dot(first, side));
    const double closing = dot(way, second);
    if (closing < 0.05 || depth > closing * stride_length * me.radius) return std::nullopt;
    return way * (depth / closing);
}

// Whether walkable ground that is higher than `top` slopes up from lower down. The faster an edge
// is met, the flatter it looks, and a long stride may miss the edge altogether.
bool is_slope_from(const Collider& me, Vec3 foot, const Nearest& contact, double top) {
    return contact.point.y + rise_along(contact.normal, foot - contact.point) <= top &&
           distance(normal_behind(me, contact), contact.normal) < 0.05;
}

// Whether going by `went` leaves it no further from its goal than staying put.
bool gains(Vec3 went, Vec3 move) {
    return distance(went, move) <= length(move) + touch_tolerance;
}

// The character chooses x and z, and the ground chooses y. Ground and steps only lift it, and walls
// only turn it aside. It has ground afterwards only if that is plain to see.
Arrival move_across(const Collider& me, const Stance& from, Vec3 move) {
    const Vec3 first_slope =
        from.ground && from.ground->support.y >= least_hold ? from.ground->support : up;
    Vec3 slope = first_slope;
    Vec3 foot = follow_ground(me, from, move);
    Limits walls;
    Nearest wall;
    Vec3 push{0};
    bool may_duck = !from.ground;
    for (int asked = 0; asked < most_questions; ++asked) {
        const Nearest contact = deepest_contact(me, foot);
        const Vec3 normal = contact.normal;
        if (!overlaps(me, contact)) {
            // Rounding must not choose which way to slip off a corner that is met head on.
            const bool is_head_on = wall.is_found() && !wall.on_face;
            if (is_head_on && length(move + walls.push) < 1e-3 * length(move)) break;
            if (!contact.on_face || distance(normal, slope) > 1e-9) return {{foot}, push};
            if (!from.ground || !is_walkable(me, normal)) return {{foot}, push};
            foot.y += (me.radius - contact.distance) / normal.y;
            return {{foot, ground_of(me, contact)}, push};
        }
        const double top = top_of_step(me, from, contact.point);
        const bool is_in_reach = contact.point.y <= top || !is_walkable(me, normal) ||
                                 is_slope_from(me, from.foot, contact, top);
        if (const auto lift = is_in_reach ? lift_over(me, foot, contact, top) : std::nullopt) {
            const Vec3 point = foot - contact.distance * normal;
            foot.y += std::min(*lift, stride_length * me.radius);
            slope = contact.on_face && is_walkable(me, normal) ? normal : normalize(foot - point);
            may_duck = false;
            continue;
        }
        if (may_duck && is_walkable(me, -normal)) {
            foot.y -= distance_to_clear(me, contact, -up);
            continue;
        }
        const double depth = me.radius - contact.distance;
        const auto groove = way_into_groove(me, wall.normal, normal, depth);
        wall = contact;
        if (groove) {
            foot += *groove;
            push += horizontal(*groove);
            continue;
        }
        // It backs away along the ground. So on a slope, even a flat ceiling faces some way.
        const Vec3 facing = horizontal(normal - slope * (normal.y / slope.y));
        if (!(length(facing) > 1e-9)) break;
        const Vec3 back = normalize(facing);
        me.solid.bumps.push_back(contact);
        if (!walls.add(back, distance_to_clear(me, contact, back + rise_along(slope, back) * up)))
            break;
        if (!gains(move + walls.push, move)) break;
        push = walls.push;
        foot = follow_ground(me, from, move + push);
        slope = first_slope;
        may_duck = !from.ground;
    }
    return {{from.foot}, -move};
}

// ---- Walking and flying ----

// For a walker that would slide back, and so shake: where it was, if its ground is still there.
Stance stay(const Collider& me, Stance stance, double reach) {
    const Nearest under = deepest_contact(me, stance.foot - hair * me.radius * up);
    if (dot(under.normal, stance.ground->support) < 0.999)
        return snap_down(me, stance.foot, reach, &stance);
    stance.ground->piece = under.piece;
    stance.ground->point = under.point;
    return stance;
}

// One stride along the ground. It has no ground afterwards if there is none within a step below.
Arrival walk(const Collider& me, const Stance& from, Vec3 move) {
    Arrival across = move_across(me, from, move);
    if (across.ground) return across;
    const Vec3 went = move + across.push;

    // Over a crest, the ground falls away by twice the steepest slope.
    const double steepest = std::sqrt(1 - me.ground_cosine * me.ground_cosine) / me.ground_cosine;
    const double reach = step_above(me, 2 * steepest * length(went));
    const Stance below = snap_down(me, across.foot, reach, &from);
    const bool goes_on = !below.ground || length(went) < touch_tolerance ||
                         gains(horizontal(below.foot - from.foot), move);
    across = goes_on ? Arrival{below, across.push} : Arrival{stay(me, from, reach), -move};
    return across;
}

// Walks on over an edge, in thought. Does ground catch the foot within a step of it?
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
bool is_ledge(const Collider& me, const Stance& stance, double climb, double falling) {
    const Ground& ground = *stance.ground;
    if (is_on_face(ground) || ground.support.y > 1 - 1e-6) return false;
    const bool hangs = !is_walkable(me, ground.support) &&
                       ground.point.y > step_above(me, stance.foot.y - me.radius);
    if (climb > (hangs ? 0 : falling) - 1e-4) return false;
    if (hangs && ground.support.y < least_hold) return true;
    const std::size_t real_bumps = me.solid.bumps.size();
    const bool goes_on = is_stair(me, stance);
    me.solid.bumps.resize(real_bumps);
    return !goes_on;
}

// Takes out of the velocity whatever a push took out of the move. To take all that it has against
// the surface would let a tiny lip throw it, and would make rounding grow from step to step.
void lose_speed(Vec3& velocity, Vec3 push, double time) {
    if (dot(push, push) > touch_tolerance * touch_tolerance)
        velocity -= head_start(velocity, -push / time);
}

// Returns false, and changes nothing, if the character leaves the ground.
bool stride_on_ground(const Collider& me, Character& character, double falling, double time) {
    auto& [stance, velocity, momentum] = character;
    const Vec3 move = horizontal(velocity) * time;
    const Arrival next = walk(me, stance, move);
    const double climb = (next.foot.y - stance.foot.y) / time;
    if (!next.ground || is_ledge(me, next, climb, falling)) return false;

    stance = next;
    lose_speed(velocity, next.push, time);
    // Neither a stair down nor a step up is a speed to leave the ground with.
    const double by_slope = rise_along(stance.ground->normal, velocity);
    momentum.climb = std::clamp(climb, std::min(falling, by_slope), std::max(by_slope, 0.0));
    return true;
}

// The part of the velocity that a fall down a steep face has given it. The face need only be close,
// or on a curved one the slide would come and go with every step.
Vec3 slide_at(const Collider& me, Vec3 foot, Vec3 velocity) {
    const Vec3 lower = foot - 0.01 * me.radius * up;  // so that the face beats a wall beside it
    const Vec3 normal = me.solid.nearest(lower, me.spine, close_by * me.radius).normal;
    const Vec3 facing = horizontal(normal);
    const double outwards = std::min(dot(velocity, facing), -velocity.y * normal.y);
    if (outwards < 1e-4 || is_walkable(me, normal)) return Vec3{0};
    return facing * (outwards / dot(facing, facing));
}

// No steering can brake a slide. Nor can it add a whole run across one.
Vec3 steer_slide(Vec3 wish, const Momentum& momentum) {
    const Vec3 away = normalize(momentum.slide);
    const double outwards = std::max(length(momentum.slide), dot(wish, away));
    const Vec3 across = horizontal(wish) - dot(wish, away) * away;
    const double run = length(horizontal(wish));
    const double fastest = std::max(run, momentum.speed);
    const double most =
        std::sqrt(std::max(fastest * fastest - outwards * outwards, run * run / 16));
    return outwards * away + (length(across) > most ? most * normalize(across) : across) +
           wish.y * up;
}

void stride_in_air(const Collider& me, Character& character, double time) {
    auto& [stance, velocity, momentum] = character;
    momentum.climb = 0;
    const Vec3 goal = stance.foot + velocity * time;
    if (!me.solid.nearest(goal, me.spine, close_by * me.radius).is_found()) {
        stance = {goal};
        momentum.slide = Vec3{0};
        return;
    }
    const Arrival across = move_across(me, {stance.foot}, horizontal(velocity) * time);
    lose_speed(velocity, across.push, time);

    // What a slope has lifted it by counts towards a jump.
    const double height = velocity.y * time;
    const double lifted = across.foot.y - stance.foot.y;
    const Arrival next = height > touch_tolerance
                             ? rise(me, across.foot, std::clamp(height - lifted, 0.0, height))
                             : fall(me, across.foot, -height, nullptr);
    stance = next;
    if (next.ground || next.has_hit_ceiling) {
        velocity.y = 0;
    } else {
        lose_speed(velocity, next.push, time);
    }
    const bool slides = next.push != Vec3{0} || momentum.slide != Vec3{0};
    momentum.slide = slides && velocity.y < 0 ? slide_at(me, stance.foot, velocity) : Vec3{0};
    momentum.speed = length(horizontal(velocity));
}

void take_strides(const Collider& me, Character& character, double gravity, double dt) {
    const Vec3 wish = horizontal(character.velocity);
    const double speed = length(character.velocity);
    const int strides = count_strides(me, speed * dt);
    double time = dt;
    if (strides > 1)
        time = strides < most_strides ? dt / strides : stride_length * me.radius / speed;
    for (int stride = 0; stride < strides; ++stride) {
        bool is_done = false;
        if (character.stance.ground) {
            character.velocity = wish;  // what the last stride left would bounce round a corner
            const double falling = std::min(character.momentum.climb, 0.0) - gravity * time;
            is_done = stride_on_ground(me, character, falling, time);
            character.velocity.y = is_done ? 0 : falling;
        }
        if (!is_done) stride_in_air(me, character, time);
        me.solid.path.push_back(character.stance.foot);
    }
}

// ---- Platforms ----

// A flier that meets a moving ceiling leaves it at the ceiling's own speed, or lower.
void follow_ceiling(const Collider& me, Character& character, double speed_before, double dt) {
    const Nearest above = deepest_contact(me, character.stance.foot + hair * me.radius * up);
    if (!is_walkable(me, -above.normal)) return;
    const Vec3 travel = me.solid.travel(above.piece, above.point, 0, 1);
    if (travel == Vec3{0}) return;
    character.velocity.y = std::min(speed_before, dot(travel, above.normal) / above.normal.y / dt);
}

}  // namespace

std::optional<Vec3> push_clear(const Collider& me, Vec3 foot, double most) {
    Limits limits;
    for (int asked = 0; asked < most_questions && length(limits.push) <= most; ++asked) {
        const Nearest contact = deepest_contact(me, foot + limits.push);
        if (!overlaps(me, contact)) return limits.push;
        if (contact.normal == Vec3{0}) break;  // the spine itself is in the solid
        me.solid.bumps.push_back(contact);
        if (!limits.add(contact.normal, me.radius - contact.distance)) break;
    }
    return std::nullopt;
}

Stance stance_at(const Collider& me, Vec3 foot) {
    return feel_ground(me, foot, nullptr);
}

Ride ride_platforms(const Collider& me, Stance& stance, double dt) {
    const auto carry = [&](double from, double to) {
        return stance.ground ? me.solid.travel(stance.ground->piece, stance.foot, from, to)
                             : Vec3{0};
    };
    // In slices as short as a stride, so that no platform can pass through it.
    const double carried = length(carry(0, 1));
    const double passing = me.solid.longest_travel(stance.foot, me.spine, me.radius + carried,
                                                   stride_length * me.radius);
    const int slices = count_strides(me, carried + passing);
    Ride ride;
    for (int slice = 0; slice < slices && !ride.crushed; ++slice) {
        const double share = (slice + 1.0) / slices;
        const Vec3 travel = carry(1.0 * slice / slices, share);
        me.solid.set_progress(share);
        const auto push = push_clear(me, stance.foot + travel, 0.99 * me.radius);
        ride.crushed = !push;
        if (ride.crushed) break;
        stance.foot += travel + *push;
        ride.carried += travel / dt;
        ride.pushed += *push / dt;
    }
    return ride;
}

void walk_or_fly(const Collider& me, Character& character, const Ride& ride, double dt) {
    auto& [stance, velocity, momentum] = character;
    const bool was_on_ground = stance.ground.has_value();
    const double gravity = was_on_ground ? std::max(-velocity.y / dt, 0.0) : 0;
    if (was_on_ground && velocity.y > 0) {  // a jump adds to what a slope was giving
        velocity.y += std::max(momentum.climb, 0.0);
        stance = {stance.foot};
    }
    velocity += momentum.drift;
    if (momentum.slide != Vec3{0}) velocity = steer_slide(velocity, momentum);

    // A lift that follows a jumper must not add its push to the jump.
    const Vec3 wish = velocity;
    const Vec3 made_already = head_start(wish, ride.pushed);
    velocity -= made_already;
    take_strides(me, character, gravity, dt);
    velocity += made_already;

    if (momentum.drift != Vec3{0})
        momentum.drift -= head_start(momentum.drift, horizontal(wish - velocity));
    velocity -= momentum.drift;
    if (stance.ground) {
        velocity.y = 0;
        momentum.drift = momentum.slide = Vec3{0};
        return;
    }
    if (was_on_ground) {
        momentum.drift = horizontal(ride.carried);
        velocity.y += ride.carried.y;
    }
    const double unhindered = was_on_ground ? wish.y + ride.carried.y : wish.y;
    if (me.solid.has_platforms()) follow_ceiling(me, character, unhindered, dt);
}

}  // namespace seamless::controller
