#include "seamless/character/actor.hpp"

#include <algorithm>

#include "seamless/character/headroom.hpp"
#include "seamless/character/journal.hpp"
#include "seamless/character/move_capsule.hpp"
#include "seamless/character/ride.hpp"
#include "seamless/character/sensing.hpp"
#include "seamless/world/against_piece.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

void check_actor(const Actor& actor) {
    require_finite(actor.position, "an actor's position");
    require_finite(actor.velocity, "an actor's velocity");
    require_radius(actor.radius, "an actor's radius");
    require_not_negative(actor.height, "an actor's height");
    require_not_negative(actor.step_height, "an actor's step_height");
    require(actor.slope_limit >= 0 && actor.slope_limit <= 89, "an actor's slope_limit",
            "be from 0 to 89 degrees");
}

Ground ground_under(const Actor& actor, const Tread& tread, const World& world) {
    const Piece& piece = *tread.piece;
    // Pressed into the ground a little, in case a wall is part of the same mesh.
    const Vec3 pressed = capsule_of(actor).foot.centre - 1e-3 * actor.radius * tread.support;
    const Sphere larger{pressed, 1.01 * actor.radius};
    const auto contact = contact_with({larger}, pose_at(piece, world.time()), piece);
    Ground ground{{piece.id, contact ? contact->point : tread.point, tread.normal}};
    if (moves(piece)) {
        ground.velocity = carrying_velocity(piece, ground.point, world.time(), world.dt(), {});
    }
    return ground;
}

void sort_out(const std::vector<SolidContact>& met, double slope_limit, Moved& moved) {
    for (const SolidContact& contact : met) {
        if (is_walkable(contact.normal, slope_limit)) continue;
        auto& list = is_walkable(-contact.normal, slope_limit) ? moved.ceilings : moved.walls;
        if (std::ranges::count(list, contact.piece->id, &Surface::piece) > 0) continue;
        list.push_back({contact.piece->id, contact.point + contact.rise * up, contact.normal});
    }
}

}  // namespace

Moved move_character(Actor& actor, const World& world) {
    check_actor(actor);
    require(actor.moved_in_step != world.steps(), "the world",
            "advance before each move of an actor");
    Mover& mover = actor.notes;
    const double dt = world.dt();
    if (dt == 0) return {.crushed = mover.crushed};
    // If the game has put it somewhere else, the notes are about another place.
    if (mover.body.position != actor.position) mover = {{actor.position}};
    mover.time = world.step_start();

    const PlayerSettings settings{
        .radius = actor.radius, .slope_limit = actor.slope_limit, .step_height = actor.step_height};
    const Nearby::View view{world, {actor.blocked_by, actor.body}};
    const Capsule capsule = capsule_of(actor);
    StepReport unread;
    Nearby nearby(view, room_for_step(capsule, actor.velocity + mover.drift, dt), unread,
                  &actor.memory);
    nearby.stretch = capsule.stretch;
    Nearby::Journal journal;
    journal.path.reserve(8);
    journal.path.push_back(capsule.foot.centre);
    nearby.journal = &journal;

    move_capsule(mover, actor.velocity, nearby, settings, dt);

    actor.position = mover.body.position;
    actor.velocity = mover.body.velocity - mover.drift;
    actor.wedged = mover.wedged;
    actor.moved_in_step = world.steps();
    actor.ground.reset();
    if (mover.grounded && !mover.crushed) actor.ground = ground_under(actor, journal.tread, world);
    Moved moved{.crushed = mover.crushed};
    sort_out(journal.met, actor.slope_limit, moved);
    journal.path.push_back(capsule_of(actor).foot.centre);
    sense(actor, world, journal.path, moved);
    return moved;
}

bool change_height(Actor& actor, const World& world, double height) {
    check_actor(actor);
    require_not_negative(height, "an actor's height");
    const Capsule now = capsule_of(actor);
    const double rise = capsule_at(actor.position, actor.radius, height).stretch - now.stretch;
    if (rise > 0) {
        const Sphere head = now.head();
        const Nearby::View view{world, {actor.blocked_by, actor.body}};
        StepReport unread;
        Nearby nearby(view, path_bounds(head.centre, head.centre + rise * up, 2 * head.radius),
                      unread);
        if (!has_headroom(nearby, head, rise)) return false;
    }
    actor.height = height;
    actor.position.y += rise / 2;
    actor.notes.body.position.y += rise / 2;  // so that this is not taken for a teleport
    return true;
}

Capsule capsule_of(const Actor& actor) {
    return capsule_at(actor.position, actor.radius, actor.height);
}

Piece body_of(const Actor& actor) {
    const Box spine{actor.position, capsule_of(actor).stretch / 2 * up};
    return {.box = spine, .layers = actor_layer, .rounding = actor.radius};
}

}  // namespace seamless
