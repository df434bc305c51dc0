// An actor under a game's own rules, and what its moves report.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <limits>

#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"
#include "support/worlds.hpp"

using namespace seamless;
using Ids = std::vector<PieceId>;

TEST_CASE("An actor goes at the velocity that it is given, with no gravity of its own") {
    World world({ground_slab});
    Actor actor{.position = {0, 3, 0}, .velocity = {30, 0, -6}};
    world.advance(0.5);
    move_character(actor, world);
    CHECK(near(actor.position, {15, 3, -3}));
    CHECK(actor.velocity == Vec3{30, 0, -6});
    CHECK_FALSE(actor.ground);
}

TEST_CASE("An upward velocity leaves the ground, and keeps the speed of the climb") {
    const double degrees = GENERATE(0, 30);
    World world({piece_of(ramp_of(degrees))});
    Actor actor{on_ramp(degrees)};
    run_for(5, actor, world, 6);
    actor.velocity.y = 2;
    world.advance(tick);
    move_character(actor, world);
    CHECK_FALSE(actor.ground);
    CHECK(near(actor.velocity.y, 2 + 6 * std::tan(glm::radians(degrees)), 1e-6));
}

TEST_CASE("Under a game's own rules, a slide down a steep face takes as long at any step rate") {
    const auto height_after_a_second = [](int hz) {
        World world({piece_of(ramp_of(60))});
        Actor actor{on_ramp(60, 20)};
        for (int step = 0; step < hz; ++step) {
            world.advance(1.0 / hz);
            run(actor, world, 5);
        }
        return actor.position.y - on_ramp(60, 20).y;
    };
    CHECK(near(height_after_a_second(30), -7.5, 0.5));
    CHECK(near(height_after_a_second(240), -7.5, 0.5));
}

TEST_CASE("The ground is reported with its piece, its point and the normal of its tread") {
    Piece kerb = slab({1, 0, -9}, {9, 0.25, 9});
    kerb.user = 42;
    World world({ground_slab, kerb});
    Actor actor{{0, 0.5, 0}};
    run_for(1, actor, world);
    CHECK(actor.ground->piece == PieceId{1});
    CHECK(near(actor.ground->point, Vec3{0}));

    const Moved moved = run_for(42, actor, world, 1);
    CHECK(world.piece(actor.ground->piece).user == 42);
    CHECK(near(actor.ground->point, {1, 0.25, 0}));
    CHECK(near(actor.ground->normal, up));
    CHECK(moved.walls.empty());
}

TEST_CASE("Each wall and ceiling that is met is reported once") {
    World world({ground_slab, slab({1, 0, -9}, {2, 9, 9}), slab({-9, 0, 1}, {9, 9, 2}),
                 slab({-9, 2, -9}, {9, 3, 9})});
    Actor actor{{0, 0.5, 0}};
    const Moved cornered = run_for(1, actor, world, 200, 100);
    REQUIRE(cornered.walls.size() == 2);
    CHECK(cornered.walls[0].piece == PieceId{2});
    CHECK(near(cornered.walls[0].normal, {-1, 0, 0}));
    CHECK(near(cornered.walls[1].point, {0.5, 0.5, 1}, 1e-6));
    CHECK(cornered.ceilings.empty());

    actor.velocity.y = 100;
    const Moved bumped = run_for(1, actor, world);
    REQUIRE(bumped.ceilings.size() == 1);
    CHECK(bumped.ceilings[0].piece == PieceId{4});
    CHECK(bumped.walls.empty());
    CHECK(near(actor.velocity.y, 0));
}

TEST_CASE("A wall that is only met in looking for a stair is not reported") {
    World world({ground_slab, slab({-9, 0, -9}, {0, 0.3, 9}), slab({0.9, 0, -9}, {2, 9, 9})});
    Actor actor{{-0.2, 0.8, 0}};
    for (int step = 0; step < 4; ++step) CHECK(run_for(1, actor, world, 8).walls.empty());
    CHECK(actor.position.y < 0.75);
    CHECK(run_for(1, actor, world, 8).walls.size() == 1);
}

TEST_CASE("A sensor reports entering and leaving, even if both come within a step") {
    World world({ground_slab});
    const PieceId thin = world.add(slab({2, 0, -1}, {2, 2, 1}, sensor_layer));
    const PieceId wide = world.add(slab({4, 0, -1}, {9, 2, 1}, sensor_layer));
    Actor actor{{0, 0.5, 0}};
    Moved moved = run_for(1, actor, world, 300);
    CHECK(near(actor.position.x, 5));
    CHECK(moved.entered == Ids{thin, wide});
    CHECK(moved.left == Ids{thin});

    moved = run_for(1, actor, world, 1);
    CHECK((moved.entered.empty() && moved.left.empty()));
    CHECK(actor.sensors == Ids{wide});

    world.remove(wide);
    CHECK(run_for(1, actor, world).left == Ids{wide});
}

TEST_CASE("A sensor feels the path that was taken, and not the straight line between its ends") {
    World world({ground_slab, slab({2, 0, -20}, {3, 9, 20})});
    const PieceId in_corner = world.add({.box = {{1.9, 0.5, 1.5}}, .layers = sensor_layer});
    world.add({.box = {{0.5, 0.5, 4}}, .layers = sensor_layer});
    Actor actor{{0, 0.5, 0}};
    CHECK(run_for(1, actor, world, 600, 600).entered == Ids{in_corner});
}

TEST_CASE("A sensor that sweeps through a still actor is felt, and one behind a teleport is not") {
    World world({ground_slab});
    const PieceId blade = world.add(slab({-5, 0, -1}, {-5, 2, 1}, sensor_layer));
    Actor actor{{0, 0.5, 0}};
    world.move_to(blade, {5, 1, 0});
    CHECK(run_for(1, actor, world).entered == Ids{blade});
    actor.position.x = 10;
    CHECK(run_for(1, actor, world).entered.empty());
}

TEST_CASE(
    "Actors that run at each other stop just touching, and pass if they are on other layers") {
    const bool blocking = GENERATE(true, false);
    World world({ground_slab});
    Actor actors[]{{{-3, 0.5, 0}}, {{3, 0.5, 0}}};
    for (Actor& actor : actors) {
        actor.body = world.add(body_of(actor));
        if (!blocking) actor.blocked_by = solid_layer;
    }
    Moved moved;
    for (int step = 0; step < 60; ++step) {
        world.advance(tick);
        for (Actor& actor : actors) {
            moved = run(actor, world, &actor == actors ? 7 : -7);
            world.place(actor.body, actor.position);
        }
    }
    CHECK(near(actors[1].position.x - actors[0].position.x, blocking ? 1 : -8, 1e-6));
    if (blocking) CHECK(moved.walls.at(0).piece == actors[0].body);
}

TEST_CASE("A pause changes nothing") {
    World world({ground_slab});
    Actor actor{.position = {0, 3, 0}, .velocity = {1, 2, 3}};
    world.advance(0);
    move_character(actor, world);
    CHECK(actor.position == Vec3{0, 3, 0});
    CHECK(actor.velocity == Vec3{1, 2, 3});
}

TEST_CASE("A bad move is refused by name, and changes nothing") {
    using Catch::Matchers::ContainsSubstring;
    const double nan = std::numeric_limits<double>::quiet_NaN();
    World world({ground_slab});
    const auto refuses = [&](Actor actor, const char* word) {
        CHECK_THROWS_WITH(move_character(actor, world), ContainsSubstring(word));
        CHECK(actor.moved_in_step == 0);
    };
    refuses({}, "advance");
    world.advance(tick);
    refuses({.position = {nan, 0, 0}}, "position");
    refuses({.velocity = {0, 1e300, 0}}, "velocity");
    refuses({.radius = 0}, "radius");
    refuses({.step_height = -1}, "step_height");
    refuses({.slope_limit = nan}, "slope_limit");

    Actor actor{up};
    move_character(actor, world);
    CHECK_THROWS_WITH(move_character(actor, world), ContainsSubstring("advance"));
}
