#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>

#include "lessons/swept/step_platforms.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

CourseBox deck(PieceMotion motion) {
    return {{0, -0.25, 0}, {10, 0.5, 10}, Vec3{0}, motion};
}

}  // namespace

TEST_CASE("Chapter 14 is left behind by a platform, and chapter 15 rides it there and back") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const Vec3 velocity = GENERATE(Vec3{0, 3, 0}, Vec3{0, -70, 0}, Vec3{0, 70, 0}, Vec3{5, 1, -2});
    const int hz = GENERATE(30, 240);
    const Course course{{deck({velocity, 2})}, test_player({0, 0.5, 0}), {}, 2 * hz, hz};
    CAPTURE(velocity, hz);
    CHECK(near(run_course(14, course)[hz].body.position, {0, 0.5, 0}));
    const Path path = run_course(chapter, course);
    CHECK(near(path[hz].body.position, 0.5 * up + velocity, 1e-6));
    CHECK(near(end_of(path), 0.5 * up, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("A turntable carries its rider round without drift, even flush with a floor") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    Course course{{wide_floor, deck({.spin = 2})}, test_player({3, 0.5, 0}), {}, 600};
    if (GENERATE(false, true)) std::ranges::reverse(course.boxes);
    CHECK(near(end_of(run_course(chapter, course)), turn_about_y({3, 0.5, 0}, 20), 1e-6));
}

TEST_CASE("A jump from a lift is as high above the lift as one from the ground") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const double speed = GENERATE(-9, 0, 3, 9, 40);
    const Path path = run_course(
        chapter, {{deck({speed * up})}, test_player({0, 0.5, 0}), {{10, {0, 0, true}}}, 80});
    double height = 0;
    for (const Mover& m : path) height = std::max(height, m.body.position.y - 0.5 - speed * m.time);
    CAPTURE(speed, height);
    CHECK(near(height, chapter == 18 ? 1.6 : 1.5333, 0.001));
    CHECK(path[60].grounded);
}

TEST_CASE("A shuttle's velocity is added once, however often its rider hops") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    Course course{{deck({{3, 0, 0}})}, test_player({0, 0.5, 0}), {}, 300};
    course.player.inertia = 1e6;
    course.script = {{60, {0, 0, true}}, {130, {0, 0, true}}, {200, {0, 0, true}}};
    const Path path = run_course(chapter, course);
    CHECK(near(path[70].body.velocity.x, 3, 1e-3));
    CHECK(near(path[210].body.velocity.x, 3, 1e-3));
    CHECK(near(end_of(path).x, 15, 0.06));
}

TEST_CASE("A moving wall pushes, at any speed, and does not carry") {
    const double speed = GENERATE(1, 30, 200);
    const CourseBox wall{{-1, 1, 0}, {0.02, 2, 400}, Vec3{0}, {{speed, 0, 2}}};
    const Path path = run_course(
        15, {{wide_floor, wall}, test_player({0, 0.5, 0}), {}, static_cast<int>(600 / speed)});
    CHECK(near(end_of(path), {9.51, 0.5, 0}, 1e-6));
}

TEST_CASE("A fixed wall scrapes a rider off a shuttle") {
    const Path path = run_course(
        15, {{deck({{4, 0, 0}}), {{2, 1, 0}, {0.02, 2, 4}}}, test_player({0, 0.5, 0}), {}, 150});
    CHECK(near(path[60].body.position, {1.49, 0.5, 0}, 1e-6));
    CHECK(end_of(path).y < 0);
    CHECK(std::ranges::none_of(path, &Mover::crushed));
}

TEST_CASE("A player is crushed from the first step with no room, until there is room again") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const std::vector<CourseBox> press =
        GENERATE(std::vector<CourseBox>{wide_floor, {{0, 2.5, 0}, {4, 1, 4}, Vec3{0}, {-up, 3.6}}},
                 std::vector<CourseBox>{deck({up, 3.6}), {{0, 2.5, 0}, {4, 1, 4}}},
                 std::vector<CourseBox>{wide_floor,
                                        {{1, 1, 0}, {1, 2, 4}},
                                        {{-2, 1, 0}, {1, 2, 4}, Vec3{0}, {{1, 0, 0}, 3.6}}});
    const Course course{press, test_player({0, 0.5, 0}), {}, 200};
    const Path path = run_course(chapter, course);
    for (int step = 0; step <= 200; ++step) {
        CAPTURE(step);
        REQUIRE(path[step].crushed == (step > 60 && step < 156));
    }
    CHECK(deepest_overlap(course, path) < 1e-8);
}

TEST_CASE("Starting inside a platform is not being crushed") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const Path path = run_course(chapter, {{deck({up})}, test_player({0, -0.1, 0})});
    CHECK(std::ranges::none_of(path, &Mover::crushed));
    CHECK(near(end_of(path), {0, 1.5, 0}, 1e-6));
}

TEST_CASE("A hop on a shuttle lands where it began, whatever the inertia") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    Course course{{deck({{3, 0, -1}})}, test_player({0, 0.5, 0}), {{10, {0, 0, true}}}, 120};
    course.player.inertia = GENERATE(0, 0.5, 100);
    const Path path = run_course(chapter, course);
    REQUIRE(highest_y(path) > 2);
    CHECK(near(end_of(path), {6, 0.5, -2}, 1e-6));
}

TEST_CASE("A shuttle's velocity is forgotten on landing somewhere else") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const Course course{{deck({{3, 0, 0}, 2}), {{0, -3, 0}, {80, 1, 80}}},
                        test_player({0, 0.5, 4.5}),
                        {{10, {0, 1, true}}, {40, {}}, {120, {0, 0, true}}},
                        180};
    const Path path = run_course(chapter, course);
    REQUIRE(near(path[119].body.position.y, -2));
    CHECK(near(end_of(path), path[119].body.position, 1e-6));
}

TEST_CASE("A jumper drops away from a ceiling that is coming down") {
    const int chapter = GENERATE(15, 18);
    CAPTURE(chapter);
    const double speed = GENERATE(1, 4);
    const double tilt = GENERATE(0.0, 0.3);
    const CourseBox ceiling{{0, 2, 0}, {20, 1, 20}, {0, 0, tilt}, {-speed * up}};
    Course course{{ceiling}, test_player({0, 0.9, 0})};
    course.player.gravity = 1;
    const Path path = run_course(chapter, course);
    course.player.radius += 1e-5;
    int touching = 0;
    for (const Mover& mover : path) touching += deepest_overlap(course, {mover, mover}) > 0 ? 1 : 0;
    CAPTURE(speed, tilt);
    CHECK(touching <= 1);
    CHECK(deepest_overlap(course, path) < 2e-5);
}

TEST_CASE("A player who joins late is carried by the platform that it is put on") {
    const Course course{{deck({{3, 0, 0}})}, test_player({15, 0.5, 0})};
    const SearchedLevel level(pieces_of(course));
    PlayerSettings settings = course.player;
    settings.inertia = 0.5;
    Mover mover{.body = {settings.start}, .time = 5};
    for (int step = 0; step < 60; ++step) step_platforms(mover, level, settings, {}, 1.0 / 60);
    CHECK(near(mover.body.position, {18, 0.5, 0}, 1e-6));
}

TEST_CASE("Steps of no time change nothing, wherever they come") {
    const Course course = random_moving_course(GENERATE(1, 2, 3));
    const Path path = play(course, [](Mover& mover, const SearchedLevel& level,
                                      const PlayerSettings& settings, Input input, double dt) {
        step_platforms(mover, level, settings, input, 0);
        step_platforms(mover, level, settings, input, dt);
    });
    CHECK(path_deviation(path, run_course(15, course)) == 0);
}

TEST_CASE("A crushed player is not carried by the platform that has swallowed it") {
    const SearchedLevel level(pieces_of({{deck({{3, 0, 0}})}}));
    Mover mover{.body = {{0, 0.2, 0}}, .grounded = true, .crushed = true};
    step_platforms(mover, level, test_player({}), {}, 1.0 / 60);
    CHECK(near(mover.body.position, {0, 0.5, 0}));
}
