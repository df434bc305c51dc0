// That the hunt finds each kind of fault, when the controller is spoilt to have it.

#include <catch2/catch_test_macros.hpp>

#include "hunt/shrink.hpp"

using namespace seamless;

namespace {

// The finished controller, with something done to the player after each step.
Stepper spoilt(void (*spoil)(Actor& actor, const Actor& before)) {
    return [spoil](Actor& actor, const World& world, const PlayerSettings& settings, Input input) {
        const Actor before = actor;
        walk_actor(actor, world, settings, input);
        spoil(actor, before);
    };
}

void sinks(Actor& actor, const Actor&) {
    if (actor.ground) actor.position.y -= 1e-6;
}

void escapes(Actor& actor, const Actor&) {
    if (actor.moved_in_step > 20) actor.position.y = -10;
}

void misplaces_the_ground(Actor& actor, const Actor&) {
    if (actor.ground) actor.ground->point.y -= 0.01;
}

void floats(Actor& actor, const Actor& before) {
    if (actor.moved_in_step == 1) return;
    actor.position.y = before.position.y;
    actor.velocity.y = 0;
}

void speeds_up(Actor& actor, const Actor&) {
    if (!actor.ground) actor.velocity.y *= 1.2;
}

void jiggles(Actor& actor, const Actor&) {
    if (actor.ground) actor.velocity.y = 1;
}

void freezes(Actor& actor, const Actor& before) {
    if (before.ground) actor = before;
}

void feels_cuts(Actor& actor, const World& world, const PlayerSettings& settings, Input input) {
    walk_actor(actor, world, settings, input);
    if (world.level().pieces().size() > 50) actor.velocity *= 0.999;
}

// The first of a few still rooms in which the hunt reports this fault.
std::optional<Room> room_with(Fault fault, const Stepper& controller) {
    for (int seed = 0; seed < 100; seed += 4) {
        Room room = random_room(seed);
        if (room.course.hz > 60) continue;
        const auto found = find_fault(room, controller);
        if (found && found->fault == fault) return room;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("The hunt finds each kind of fault") {
    CHECK(room_with(Fault::Inside, spoilt(sinks)));
    CHECK(room_with(Fault::Through, spoilt(escapes)));
    CHECK(room_with(Fault::Report, spoilt(misplaces_the_ground)));
    CHECK(room_with(Fault::Gaining, spoilt(speeds_up)));
    CHECK(room_with(Fault::Shaking, spoilt(jiggles)));
    CHECK(room_with(Fault::Hovering, spoilt(floats)));
    CHECK(room_with(Fault::Stuck, spoilt(freezes)));
    CHECK(room_with(Fault::Seam, feels_cuts));
}

TEST_CASE("The hunt shrinks a room to what its fault needs") {
    const Stepper controller = spoilt(escapes);
    const Course small = shrink(random_room(4), Fault::Through, controller).course;
    CHECK(small.boxes.size() == shell_boxes);
    CHECK(small.script.empty());
    CHECK(small.steps <= 21);
}
