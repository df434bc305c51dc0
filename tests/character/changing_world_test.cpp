// An actor among pieces that a game adds, removes and moves.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <thread>

#include "hunt/game.hpp"
#include "hunt/rooms.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/world/cut.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"
#include "support/worlds.hpp"

using namespace seamless;

TEST_CASE("A lift on any path keeps its rider on the same spot") {
    World world;
    const PieceId lift = world.add(slab({-2, -0.2, -2}, {2, 0, 2}));
    Actor actor{{1.2, 0.5, -0.7}};
    const Vec3 spot = to_local(world.pose(lift), actor.position);
    for (int step = 1; step <= 300; ++step) {
        const double t = step * tick;
        const Vec3 centre{9 * std::sin(t * t), 6 * std::sin(3 * t) - 0.1, t * t * t};
        world.move_to(lift, centre,
                      axes_from_rot({0.3 * std::sin(2 * t), t * t, 0.2 * std::sin(t)}));
        run_for(1, actor, world);
        REQUIRE(near(to_local(world.pose(lift), actor.position), spot, 1e-6));
        REQUIRE(actor.ground->piece == lift);
    }
    CHECK(length(actor.ground->velocity) > 70);
    CHECK(actor.velocity == Vec3{0});
}

TEST_CASE("A scripted piece carries, throws and pushes as one on a timetable does") {
    const Piece deck{.box = {{0, -0.2, 0}, {3, 0.2, 3}}, .motion = {.velocity = {3, 1, 0}}};
    const Piece ram{.box = {{0, 2, -9}, {30, 9, 0.1}}, .motion = {.velocity = {0, 0, 6}}};
    World timetabled({deck, ram});
    World scripted({{deck.box}, {ram.box}});
    Actor first{{0, 0.5, 0}};
    Actor second = first;
    for (int step = 1; step <= 100; ++step) {
        if (step == 10) first.velocity.y = second.velocity.y = 6;
        run_for(1, first, timetabled);
        for (const PieceId id : {PieceId{1}, PieceId{2}})
            scripted.move_to(id, timetabled.pose(id).centre);
        const Moved moved = run_for(1, second, scripted);
        REQUIRE(near(first.position, second.position, 1e-7));
        if (step > 90) REQUIRE(moved.walls.at(0).piece == PieceId{2});
    }
    CHECK(near(second.position.x, 5, 1e-6));  // it came down where it jumped from
    CHECK(near(second.position.z, 1.6, 1e-6));
}

TEST_CASE("A thin door that slams in one step does not pass through an actor") {
    World world({ground_slab});
    const PieceId door = world.add(slab({-3, 0, -9}, {-3, 3, 9}));
    Actor actor{{0, 0.5, 0}};
    world.move_to(door, {4, 1.5, 0});
    run_for(1, actor, world);
    CHECK(near(actor.position.x, 4.5, 1e-6));
}

TEST_CASE("A scripted press crushes, and the actor walks on once it is taken away") {
    World world({ground_slab});
    const PieceId press = world.add(slab({-3, 2, -3}, {3, 3, 3}));
    Actor actor{{0, 0.5, 0}};
    world.move_to(press, {0, 1.2, 0});
    const Moved moved = run_for(1, actor, world);
    CHECK(moved.crushed);
    CHECK(moved.ceilings.at(0).piece == press);
    CHECK(run_for(5, actor, world, 3).crushed);  // though the press has stopped
    CHECK(near(actor.position, {0, 0.5, 0}));

    world.remove(press);
    CHECK_FALSE(run_for(20, actor, world, 3).crushed);
    CHECK(near(actor.position, {1, 0.5, 0}));
}

TEST_CASE(
    "An actor falls when its tile is removed, and is put on top of one that appears round it") {
    World world({slab({-1, -1, -1}, {1, 0, 1})});
    Actor actor{{0, 0.5, 0}};
    run_for(2, actor, world);
    world.add(slab({-2, 0, -2}, {2, 0.7, 2}));
    CHECK_FALSE(run_for(1, actor, world).crushed);
    CHECK(near(actor.position, {0, 1.2, 0}, 1e-6));

    world.remove(PieceId{1});
    world.remove(PieceId{2});
    run_for(30, actor, world);
    CHECK(actor.position.y < -1);
}

TEST_CASE("A far-off piece does not change a path, however fast it is") {
    const Stepper stepper = walk_actor;
    Course course = random_moving_course(3);
    const Path alone = play_game(course, stepper);
    course.boxes.push_back({.pos = {500, 0, 0}, .motion = {{0, 900, 0}, 1, 50}});
    CHECK(path_deviation(play_game(course, stepper), alone) == 0);
    CHECK(path_deviation(run_course(course), alone) == 0);
}

TEST_CASE("A copy of the world and the actor replays to the bit") {
    const Stepper stepper = walk_actor;
    const Course course = cut_course(random_room(GENERATE(10, 11, 26, 27)).course, 1, 2);
    const auto play_on = [&](Game& game, int from, int to) {
        std::vector<Vec3> places;
        for (int step = from; step < to; ++step) {
            game.step(input_at(course.script, step));
            places.push_back(game.actor.position);
        }
        return places;
    };
    Game game(course, stepper);
    play_on(game, 1, course.steps / 2);
    const Game saved = game;
    const auto first = play_on(game, course.steps / 2, course.steps);
    game = saved;
    CHECK(first.front() != first.back());
    CHECK(play_on(game, course.steps / 2, course.steps) == first);
}

namespace {

std::vector<Actor> ring_of_actors() {
    std::vector<Actor> actors(8);
    for (int i = 0; i < 8; ++i) actors[i] = {turn_about_y({2 + 0.1 * i, 2, 0}, 0.78 * i)};
    return actors;
}

Moved run_inwards(Actor& actor, const World& world) {
    return run(actor, world, -2 * actor.position.x, -2 * actor.position.z);
}

}  // namespace

TEST_CASE("Actors that jostle keep apart, and do the same in any order of the level's pieces") {
    const auto jostle = [](const std::vector<Piece>& pieces) {
        World world(pieces);
        auto actors = ring_of_actors();
        for (Actor& actor : actors) actor.body = world.add(body_of(actor));
        std::vector<Vec3> places;
        for (int step = 0; step < 120; ++step) {
            world.advance(tick);
            for (Actor& actor : actors) {
                run_inwards(actor, world);
                world.place(actor.body, actor.position);
                places.push_back(actor.position);
                const Sphere slightly_less{actor.position, actor.radius - 1e-8};
                REQUIRE(find_overlaps(world, slightly_less, {actor_layer, actor.body}).empty());
            }
        }
        return places;
    };
    auto pieces = cut_pieces({ground_slab, piece_of(ramp_of(10))}, 1);
    const auto forwards = jostle(pieces);
    std::ranges::reverse(pieces);
    CHECK(jostle(pieces) == forwards);
}

TEST_CASE("Actors that are moved from several threads go where they would have in one") {
    World world(cut_pieces({ground_slab}, 1));
    const PieceId lift = world.add(slab({-3, 0, -3}, {0, 0.2, 3}));
    auto together = ring_of_actors();
    auto in_turn = together;
    for (int step = 1; step <= 40; ++step) {
        world.move_to(lift, {-1.5, 0.01 * step, 0});
        world.advance(tick);
        std::vector<std::thread> threads;
        threads.reserve(together.size());
        for (Actor& actor : together) threads.emplace_back([&] { run_inwards(actor, world); });
        for (std::thread& thread : threads) thread.join();
        for (Actor& actor : in_turn) run_inwards(actor, world);
    }
    for (std::size_t i = 0; i < together.size(); ++i)
        CHECK(together[i].position == in_turn[i].position);
}
