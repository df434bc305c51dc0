// The faults that chapter 15 describes, each beside its cure.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "lessons/swept/step_clock_only.hpp"
#include "lessons/swept/step_platforms.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"

using namespace seamless;

namespace {

Course standing_on_deck(Vec3 velocity) {
    return {{{{0, -0.2, 0}, {6, 0.4, 3}, Vec3{0}, {velocity}}}, test_player({0, 0.5, 0}), {}, 100};
}

double height_above_lift(const Path& path, double speed) {
    double height = 0;
    for (const Mover& m : path) height = std::max(height, m.body.position.y - 0.5 - speed * m.time);
    return height;
}

}  // namespace

TEST_CASE("With only a clock, a shuttle slides out from under the player") {
    const Course course = standing_on_deck({3, 0, 0});
    CHECK(end_of(play(course, step_clock_only)).y < -1);
    CHECK(near(end_of(run_course(15, course)), {5, 0.5, 0}, 1e-6));
}

TEST_CASE("With only a clock, a lift can be stood on, but it swallows a jump") {
    CHECK(near(end_of(play(standing_on_deck(-3.0 * up), step_clock_only)).y, -4.5, 1e-6));
    Course course = standing_on_deck(3.0 * up);
    CHECK(near(end_of(play(course, step_clock_only)).y, 5.5, 1e-6));

    course.script = {{30, {0, 0, true}}};
    CHECK(height_above_lift(play(course, step_clock_only), 3) < 0.7);
    CHECK(near(height_above_lift(run_course(15, course), 3), 1.533, 0.001));
}

TEST_CASE("With only a clock, a press throws the player to the nearest free place") {
    const Course course{
        {wide_floor, {{0, 2, 0}, {3, 1, 3}, Vec3{0}, {-up}}}, test_player({0, 0.5, 0}), {}, 40};
    CHECK(distance(end_of(play(course, step_clock_only)), course.player.start) > 1);
    const Path path = run_course(15, course);
    CHECK(path.back().crushed);
    CHECK(near(end_of(path), course.player.start, 1e-6));
}

TEST_CASE("Without the head start, a lift that is faster than a jump adds to it") {
    Course course = standing_on_deck(12.0 * up);
    course.script = {{30, {0, 0, true}}};
    const PlatformParts none{.head_start = [](Vec3, Vec3) { return Vec3{0}; }};
    const Path path =
        play(course, [&](auto&&... arguments) { step_platforms(arguments..., none); });
    CHECK(near(height_above_lift(path, 12), 1.606, 0.001));
    CHECK(near(height_above_lift(run_course(15, course), 12), 1.533, 0.001));
}
