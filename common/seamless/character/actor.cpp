// What a game needs round the controller: checks, teleports, other actors, sensors and reports.

#include "seamless/character/actor.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "seamless/character/surroundings.hpp"
#include "seamless/world/against_piece.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

using controller::is_walkable;
using controller::push_clear;

// A Collider, with what the controller itself is not shown.
struct Moving : Collider {
    Surroundings& around;
    const Controller& core;
};

void check_actor(const Actor& actor) {
    require_finite(actor.position, "an actor's position");
    require_finite(actor.velocity, "an actor's velocity");
    require_radius(actor.radius, "an actor's radius");
    require_not_negative(actor.height, "an actor's height");
    require_not_negative(actor.step_height, "an actor's step_height");
    require_not_negative(actor.nudge_speed, "an actor's nudge_speed");
    require(actor.slope_limit >= 0 && actor.slope_limit <= 89, "an actor's slope_limit",
            "be from 0 to 89 degrees");
}

Moving begin_step(Actor& actor, const Capsule& capsule, const World& world,
                  const Controller& core) {
    std::shared_ptr<Surroundings>& solid = actor.cache.surroundings;
    if (!solid) solid = std::make_shared<Surroundings>();
    solid->begin(world, actor, capsule);
    return {{*solid, actor.radius, capsule.stretch, actor.step_height, solid->ground_cosine()},
            *solid,
            core};
}

Filter blockers_of(const Actor& actor) {
    return {actor.blocked_by, actor.body};
}

// By more than a move can leave.
bool is_overlapping(const Moving& me, Vec3 foot) {
    return me.solid.nearest(foot, me.radius - 4 * touch_tolerance, me.spine).is_found();
}

// What a foot that is clear of the solid stands on: a move of nothing finds that out.
Stance stance_at(const Moving& me, Vec3 foot) {
    CharacterBody still{{foot}};
    me.core.move_and_slide(me, still, me.around.world().dt());
    return still.stance;
}

// Calls visit(piece, where it is nearest) for each body that the capsule overlaps.
template <class Visit>
void for_each_body_in(const Moving& me, Vec3 foot, Filter filter, const Visit& visit) {
    const World& world = me.around.world();
    const Bounds region = path_bounds(foot, foot + me.spine * up, me.radius);
    WorldIndex(world).loose(region, [&](const Piece& piece) {
        if (!piece.is_body || !filter.admits(piece)) return;
        Nearest touch = nothing_within(me.radius - 4 * touch_tolerance);
        find_nearer(touch, piece, pose_at(piece, world.time()), foot, me.spine);
        if (touch.is_found()) visit(piece, touch);
    });
}

// ---- Having no room ----

int count_shells(const Actor& actor, const World& world, double time) {
    int shells = 0;
    WorldIndex(world).near_to({actor.position, actor.position}, [&](const Piece& piece) {
        if (blockers_of(actor).admits(piece) &&
            encloses(piece, pose_at(piece, time), actor.position))
            ++shells;
    });
    return shells;
}

// Room on the far side of what crushed it does not count: inside a mesh, or under a lift.
bool leave_crush(const Actor& actor, const Moving& me, CharacterBody& character) {
    const World& world = me.around.world();
    me.around.set_progress(1);
    const auto push = push_clear(me, character.stance.foot, 0.99 * me.radius);
    if (!push || count_shells(actor, world, world.time()) > actor.notes.shells) return false;
    const Stance freed = stance_at(me, character.stance.foot + *push);
    if (push->y < -touch_tolerance && !freed.ground) return false;
    character.stance = freed;
    return true;
}

// For the start of a step. Returns false if it is still in the solid.
bool get_clear(Actor& actor, const Moving& me, CharacterBody& character, bool was_put) {
    Vec3& foot = character.stance.foot;
    if (me.around.may_overlap_actor() && is_overlapping(me, foot)) {
        const auto place =
            find_way_out(me, me.around.world(), foot, blockers_of(actor), actor.notes.rings_tried);
        me.solid.bumps.clear();
        if (!place) return false;
        me.solid.path.front() = foot = *place;
    }
    actor.notes.rings_tried = 0;
    if (!was_put) return true;
    me.around.admit_bodies();  // it may have been put on one
    if (is_overlapping(me, foot)) me.around.ignore_bodies();
    character.stance = stance_at(me, foot);
    me.around.ignore_bodies();
    return true;
}

// ---- Other actors ----

// Bodies never crush. With no room among them, it passes through those that it overlaps.
void make_room_among_bodies(const Actor& actor, const Moving& me, Vec3& foot) {
    me.around.admit_bodies();
    if (!me.around.may_have_bodies() || !is_overlapping(me, foot)) return;
    if (const auto push = push_clear(me, foot, 0.99 * me.radius)) {
        foot += *push;
        return;
    }
    std::vector<PieceId> overlapped;
    for_each_body_in(me, foot, blockers_of(actor),
                     [&](const Piece& body, const Nearest&) { overlapped.push_back(body.id); });
    me.around.admit_bodies(std::move(overlapped));
}

// It steps out of the bodies that it overlaps by half of the depth, and leaves them the other half.
void yield_to_bodies(const Actor& actor, const Moving& me, CharacterBody& character, double dt) {
    if (!me.around.may_have_bodies()) return;
    const Vec3 foot = character.stance.foot;
    std::vector<std::pair<PieceId, Vec3>> pushes;
    for_each_body_in(me, foot, blockers_of(actor), [&](const Piece& body, const Nearest& touch) {
        Vec3 away = foot - pose_at(body, me.around.world().time()).centre;
        away.y = 0;
        if (length(away) < touch_tolerance) away = {body.id < actor.body ? 1 : -1, 0, 0};
        pushes.emplace_back(body.id, (me.radius - touch.distance) / 2 / dt * normalize(away));
    });
    if (pushes.empty()) return;

    // In order of id, so that the sum does not depend on the index.
    std::ranges::sort(pushes, {}, &std::pair<PieceId, Vec3>::first);
    CharacterBody nudged{character.stance};
    for (const auto& [id, velocity] : pushes) nudged.velocity += velocity;
    nudged.velocity *= actor.nudge_speed / std::max(length(nudged.velocity), actor.nudge_speed);
    me.core.move_and_slide(me, nudged, dt);
    character.stance.foot = nudged.stance.foot;
    if (character.stance.ground) character.stance = nudged.stance;
}

// ---- The move ----

// A flight too long for strides leaps the open air at its start. Returns the time that is left.
double leap_open_air(const Actor& actor, const Moving& me, CharacterBody& character, double dt) {
    const Vec3 velocity = character.velocity + character.momentum.drift;
    const double too_far = 235 * me.radius;  // half of what the controller takes in one step
    if (dot(velocity, velocity) * dt * dt < too_far * too_far) return dt;
    const double whole = length(velocity) * dt;
    if (character.stance.ground && velocity.y <= 0) return dt;
    const Capsule capsule{{character.stance.foot, me.radius}, me.spine};
    const Vec3 way = normalize(velocity);
    const double open = free_distance(me.around.world(), capsule, way, whole, blockers_of(actor));
    const double leap = open - me.radius;
    if (leap <= 0) return dt;
    character.stance.foot += leap * way;
    me.solid.path.push_back(character.stance.foot);
    return dt * (1 - leap / whole);
}

// Returns false if there is no room for it.
bool take_step(Actor& actor, const Moving& me, CharacterBody& character, bool was_put) {
    const World& world = me.around.world();
    if (actor.notes.crushed) {
        if (!leave_crush(actor, me, character)) return false;
    } else {
        if (!get_clear(actor, me, character, was_put)) return false;
        if (me.around.has_platforms()) me.core.ride_platforms(me, character, world.dt());
        me.around.set_progress(1);
    }
    actor.notes.crushed = character.ride.crushed;
    if (actor.notes.crushed) {
        actor.notes.shells = count_shells(actor, world, world.step_start());
        return false;
    }
    if (me.around.has_platforms()) me.solid.path.push_back(character.stance.foot);

    if (actor.nudge_speed > 0) {
        yield_to_bodies(actor, me, character, world.dt());
    } else {
        make_room_among_bodies(actor, me, character.stance.foot);
    }
    me.core.move_and_slide(me, character, leap_open_air(actor, me, character, world.dt()));
    return true;
}

// ---- Reports ----

void sort_out_bumps(const Moving& me, Moved& moved) {
    for (const Surface& bump : me.solid.bumps) {
        if (is_walkable(me, bump.normal)) continue;
        std::vector<Surface>& list = is_walkable(me, -bump.normal) ? moved.ceilings : moved.walls;
        if (std::ranges::count(list, bump.piece, &Surface::piece) == 0) list.push_back(bump);
    }
}

// Sensors move first, as platforms do. Seen from one that has moved, the path began elsewhere.
bool crosses(const Moving& me, const Piece& sensor, const Box& pose) {
    const World& world = me.around.world();
    Vec3 from = me.solid.path.front();
    from += travel_of(sensor, from, world.step_start(), world.time());
    for (const Vec3 to : std::span(me.solid.path).subspan(1)) {
        if (to == from) continue;
        Nearest first = nothing_within(distance(from, to));
        find_sooner(first, sensor, pose, {{from, me.radius}, me.spine}, normalize(to - from));
        if (first.is_found()) return true;
        from = to;
    }
    return false;
}

void sense(Actor& actor, const Moving& me, Moved& moved) {
    const World& world = me.around.world();
    const Vec3 foot = me.solid.path.back();
    Bounds region{foot, foot};
    for (const Vec3 place : me.solid.path) region = union_of(region, {place, place});
    region = widened({region.low, region.high + me.spine * up}, me.radius + 2 * touch_tolerance);
    if (actor.sensors.empty() && !me.around.may_have_sensors_in(region)) return;

    const std::vector<PieceId> before = std::exchange(actor.sensors, {});
    const Filter filter{actor.senses, actor.body};
    WorldIndex(world).near_to(region, [&](const Piece& piece) {
        if (!filter.admits(piece)) return;
        const Box pose = pose_at(piece, world.time());
        Nearest touch = nothing_within(me.radius + touch_tolerance);
        find_nearer(touch, piece, pose, foot, me.spine);
        const bool is_inside = touch.is_found() || encloses(piece, pose, foot);
        if (is_inside) actor.sensors.push_back(piece.id);
        if (std::ranges::count(before, piece.id) > 0) return;
        if (is_inside || crosses(me, piece, pose)) moved.entered.push_back(piece.id);
    });
    std::ranges::sort(actor.sensors);
    std::ranges::sort(moved.entered);

    std::ranges::merge(before, moved.entered, std::back_inserter(moved.left));
    std::erase_if(moved.left,
                  [&](PieceId id) { return std::ranges::count(actor.sensors, id) > 0; });
}

}  // namespace

Moved move_character(Actor& actor, const World& world) {
    return move_character(actor, world, library_controller);
}

Moved move_character(Actor& actor, const World& world, const Controller& core) {
    check_actor(actor);
    require(actor.moved_in_step != world.steps(), "the world",
            "advance before each move of an actor");
    actor.moved_in_step = world.steps();
    if (world.dt() == 0) return {.crushed = actor.notes.crushed};
    const bool was_put = actor.notes.left_at != actor.position;
    if (was_put) {
        actor.notes = {};
        actor.ground.reset();
    }

    const Capsule capsule = capsule_of(actor);
    const Moving me = begin_step(actor, capsule, world, core);
    const Vec3 start = capsule.foot.centre;
    CharacterBody character{
        {start, actor.ground, actor.wedged}, actor.velocity, actor.notes.momentum};
    const bool has_room = take_step(actor, me, character, was_put || actor.notes.rings_tried > 0);
    if (!has_room) character = {{character.stance.foot}};
    if (me.solid.path.back() != character.stance.foot)
        me.solid.path.push_back(character.stance.foot);

    actor.position += character.stance.foot - start;
    actor.velocity = character.velocity;
    actor.ground = character.stance.ground;
    actor.wedged = character.stance.wedged;
    actor.notes.momentum = character.momentum;
    actor.notes.left_at = actor.position;
    if (has_room) me.around.leave(actor);
    if (actor.ground && me.around.has_platforms()) {
        // From where that point of the ground was, as the step began.
        const Vec3 back = me.around.travel(actor.ground->piece, actor.ground->point, 1, 0);
        actor.ground->velocity = -back / world.dt();
    }

    Moved moved;
    moved.crushed = actor.notes.crushed;
    sort_out_bumps(me, moved);
    if (!actor.sensors.empty() || WorldIndex(world).may_have(actor.senses)) sense(actor, me, moved);
    return moved;
}

bool change_height(Actor& actor, const World& world, double height) {
    check_actor(actor);
    require_not_negative(height, "an actor's height");
    const Capsule now = capsule_of(actor);
    const double rise = capsule_at(actor.position, actor.radius, height).stretch - now.stretch;
    if (rise > 0) {
        const Moving me = begin_step(actor, now, world, library_controller);
        // Until it has moved in this step, it is where the platforms were at the start.
        if (actor.moved_in_step + 1 != world.steps()) me.around.set_progress(1);
        if (actor.nudge_speed == 0) me.around.admit_bodies();
        const Vec3 head = now.head().centre;
        const double slim = (1 - 1e-6) * actor.radius;
        const double sure = std::min(rise, 0.01 * actor.radius);  // past what it already touches
        if (me.solid.nearest(head + sure * up, slim, rise - sure).is_found()) return false;
    }
    const bool is_where_left = actor.notes.left_at == actor.position;
    actor.height = height;
    actor.position.y += rise / 2;
    if (is_where_left) actor.notes.left_at = actor.position;
    return true;
}

bool change_height(Actor& actor, World& world, double height) {
    const double before = actor.position.y;
    if (!change_height(actor, std::as_const(world), height)) return false;
    if (!world.contains(actor.body) || !world.piece(actor.body).is_body) return true;
    if (actor.position.y == before || world.piece(actor.body).mesh) return true;
    world.resize(actor.body, body_of(actor).box.half_size);
    world.place(actor.body, world.pose(actor.body).centre + (actor.position.y - before) * up);
    return true;
}

Capsule capsule_of(const Actor& actor) {
    return capsule_at(actor.position, actor.radius, actor.height);
}

Piece body_of(const Actor& actor) {
    const Box spine{actor.position, capsule_of(actor).stretch / 2 * up};
    return {.box = spine, .layers = actor_layer, .rounding = actor.radius, .is_body = true};
}

}  // namespace seamless
