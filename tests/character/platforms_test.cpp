#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>

#include "lessons/controller/runner.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

CourseBox deck(PieceMotion motion) {
    return {{0, -0.25, 0}, {10, 0.5, 10}, Vec3{0}, motion};
}

}  // namespace

TEST_CASE("A player rides a platform there and back") {
    const Vec3 velocity = GENERATE(Vec3{0, 3, 0}, Vec3{0, -70, 0}, Vec3{0, 70, 0}, Vec3{5, 1, -2});
    const int hz = GENERATE(30, 240);
    const Course course{{deck({velocity, 2})}, test_player({0, 0.5, 0}), {}, 2 * hz, hz};
    CAPTURE(velocity, hz);
    const Path path = run_course(course);
    CHECK(near(path[hz].body.position, 0.5 * up + velocity, 1e-6));
    CHECK(near(end_of(path), 0.5 * up, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("A turntable carries its rider round without drift, even flush with a floor") {
    Course course{{wide_floor, deck({.spin = 2})}, test_player({3, 0.5, 0}), {}, 600};
    if (GENERATE(false, true)) std::ranges::reverse(course.boxes);
    CHECK(near(end_of(run_course(course)), turn_about_y({3, 0.5, 0}, 20), 1e-6));
}

TEST_CASE("A jump from a lift is as high above the lift as one from the ground") {
    const double speed = GENERATE(-9, 0, 3, 9, 40);
    const Path path =
        run_course({{deck({speed * up})}, test_player({0, 0.5, 0}), {{10, {0, 0, true}}}, 80});
    double height = 0;
    for (const Mover& m : path) height = std::max(height, m.body.position.y - 0.5 - speed * m.time);
    CAPTURE(speed, height);
    CHECK(near(height, 1.6, 0.001));
    CHECK(path[60].grounded);
}

TEST_CASE("A shuttle's velocity is added once, however often its rider hops") {
    Course course{{deck({{3, 0, 0}})}, test_player({0, 0.5, 0}), {}, 300};
    course.player.inertia = 1e6;
    course.script = {{60, {0, 0, true}}, {130, {0, 0, true}}, {200, {0, 0, true}}};
    const Path path = run_course(course);
    CHECK(near(path[70].body.velocity.x, 3, 1e-3));
    CHECK(near(path[210].body.velocity.x, 3, 1e-3));
    CHECK(near(end_of(path).x, 15, 0.06));
}

TEST_CASE("A moving wall pushes, at any speed, and does not carry") {
    const double speed = GENERATE(1, 30, 200);
    const CourseBox wall{{-1, 1, 0}, {0.02, 2, 400}, Vec3{0}, {{speed, 0, 2}}};
    const Path path = run_course(
        {{wide_floor, wall}, test_player({0, 0.5, 0}), {}, static_cast<int>(600 / speed)});
    CHECK(near(end_of(path), {9.51, 0.5, 0}, 1e-6));
}

TEST_CASE("A fixed wall scrapes a rider off a shuttle") {
    const Path path = run_course(
        {{deck({{4, 0, 0}}), {{2, 1, 0}, {0.02, 2, 4}}}, test_player({0, 0.5, 0}), {}, 150});
    CHECK(near(path[60].body.position, {1.49, 0.5, 0}, 1e-6));
    CHECK(end_of(path).y < 0);
    CHECK(std::ranges::none_of(path, &Mover::crushed));
}

TEST_CASE("A player is crushed from the first step with no room, until there is room again") {
    const std::vector<CourseBox> press =
        GENERATE(std::vector<CourseBox>{wide_floor, {{0, 2.5, 0}, {4, 1, 4}, Vec3{0}, {-up, 3.6}}},
                 std::vector<CourseBox>{deck({up, 3.6}), {{0, 2.5, 0}, {4, 1, 4}}},
                 std::vector<CourseBox>{wide_floor,
                                        {{1, 1, 0}, {1, 2, 4}},
                                        {{-2, 1, 0}, {1, 2, 4}, Vec3{0}, {{1, 0, 0}, 3.6}}});
    const Course course{press, test_player({0, 0.5, 0}), {}, 200};
    const Path path = run_course(course);
    for (int step = 0; step <= 200; ++step) {
        CAPTURE(step);
        REQUIRE(path[step].crushed == (step > 60 && step < 156));
    }
    CHECK(deepest_overlap(course, path) < 1e-8);
}

TEST_CASE("Starting inside a platform is not being crushed") {
    const Path path = run_course({{deck({up})}, test_player({0, -0.1, 0})});
    CHECK(std::ranges::none_of(path, &Mover::crushed));
    CHECK(near(end_of(path), {0, 1.5, 0}, 1e-6));
}

TEST_CASE("A hop on a shuttle lands where it began, whatever the inertia") {
    Course course{{deck({{3, 0, -1}})}, test_player({0, 0.5, 0}), {{10, {0, 0, true}}}, 120};
    course.player.inertia = GENERATE(0, 0.5, 100);
    const Path path = run_course(course);
    REQUIRE(highest_y(path) > 2);
    CHECK(near(end_of(path), {6, 0.5, -2}, 1e-6));
}

TEST_CASE("A shuttle's velocity is forgotten on landing somewhere else") {
    const Course course{{deck({{3, 0, 0}, 2}), {{0, -3, 0}, {80, 1, 80}}},
                        test_player({0, 0.5, 4.5}),
                        {{10, {0, 1, true}}, {40, {}}, {120, {0, 0, true}}},
                        180};
    const Path path = run_course(course);
    REQUIRE(near(path[119].body.position.y, -2));
    CHECK(near(end_of(path), path[119].body.position, 1e-6));
}

TEST_CASE("A jumper drops away from a ceiling that is coming down") {
    const double speed = GENERATE(1, 4);
    const double tilt = GENERATE(0.0, 0.3);
    const CourseBox ceiling{{0, 2, 0}, {20, 1, 20}, {0, 0, tilt}, {-speed * up}};
    Course course{{ceiling}, test_player({0, 0.9, 0})};
    course.player.gravity = 1;
    const Path path = run_course(course);
    course.player.radius += 1e-5;
    int touching = 0;
    for (const Mover& mover : path) touching += deepest_overlap(course, {mover, mover}) > 0 ? 1 : 0;
    CAPTURE(speed, tilt);
    CHECK(touching <= 1);
    CHECK(deepest_overlap(course, path) < 2e-5);
}

TEST_CASE("A player who joins late is carried by the platform that it is put on") {
    const Course course{{deck({{3, 0, 0}})}, test_player({15, 0.5, 0})};
    Runner runner = start_runner(World(pieces_of(course)), course.player);
    runner.world.advance(5);
    for (int step = 0; step < 60; ++step)
        step_runner(runner, library_controller, course.player, {}, 1.0 / 60);
    CHECK(near(runner.actor.position, {18, 0.5, 0}, 1e-6));
}

TEST_CASE("Steps of no time change nothing, wherever they come") {
    const Course course = random_moving_course(GENERATE(1, 2, 3));
    Runner runner = start_runner(World(pieces_of(course)), course.player);
    for (int step = 1; step <= course.steps; ++step) {
        for (const double dt : {0.0, 1.0 / 60}) {
            step_runner(runner, library_controller, course.player, input_at(course.script, step),
                        dt);
        }
    }
    CHECK(runner.actor.position == end_of(run_course(course)));
}
