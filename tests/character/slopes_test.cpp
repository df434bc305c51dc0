#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>

#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

TEST_CASE("The first controller creeps down a slope, and later ones stand still") {
    const double degrees = GENERATE(5, 30, 45);
    const Course course{{ramp_of(degrees)}, test_player(on_ramp(degrees)), {}, 300};
    CHECK(!near(end_of(run_course(course, 12)), on_ramp(degrees), 0.01));
    for (const int chapter : {13, 14, 17}) {
        const Path path = run_course(course, chapter);
        CHECK(near(end_of(path), on_ramp(degrees), 1e-8));
        CHECK(stays_grounded(path));
    }
}

TEST_CASE("A slope changes neither speed nor heading, and without snapping is hopped down") {
    const int hz = GENERATE(30, 60, 240);
    const Input heading = GENERATE(Input{-1, 0}, Input{1, 0}, Input{-0.6, 0.8}, Input{0.6, 0.8});
    const Course course{{ramp_of(40)}, test_player(on_ramp(40), 12), {{1, heading}}, hz, hz};
    if (heading.x < 0) CHECK(!stays_grounded(run_course(course, 13)));
    const Path path = run_course(course);
    const Vec3 moved = end_of(path) - on_ramp(40);
    CHECK(near(Vec2{moved.x, moved.z}, 12.0 * Vec2{heading.x, heading.z}, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("A walker stays on the ground over a crest and through a valley") {
    const double speed = GENERATE(0.7, 5, 40);
    const CourseBox ridge{{4, -2, 0}, {4, 4, 20}, {0, 0, glm::radians(45.0)}};
    const Path path = run_course({{wide_floor, ridge},
                                  test_player({0, 0.5, 0}, speed),
                                  go_right,
                                  static_cast<int>(480 / speed)});
    CAPTURE(speed);
    CHECK(stays_grounded(path));
    CHECK(end_of(path).x > 7.9);
}

TEST_CASE("A steep face does not lift a runner at all") {
    const double degrees = GENERATE(46, 60, 85);
    const Input heading = GENERATE(Input{1, 0}, Input{0.8, 0.6});
    const Course course{
        {wide_floor, ramp_of(degrees)}, test_player({-2, 0.5, 0}, 8), {{1, heading}}};
    const Path path = run_course(course);
    CHECK(near(highest_y(path), 0.5, 1e-5));
    CHECK(near(end_of(path).z, 8 * heading.z, 1e-4));
    CHECK(stays_grounded(path));
}

TEST_CASE("Jumping at a steep face again and again gains no height") {
    Course course{{wide_floor, ramp_of(50)}, test_player({-1, 0.5, 0}, 10), {}, 300};
    for (int step = 1; step < 300; ++step) course.script.push_back({step, {1, 0, true}});
    const double top = highest_y(run_course(course));
    CHECK((top > 2 && top < 2.101));
}

TEST_CASE("An edge is climbed if and only if it is within StepHeight, at any speed and rate") {
    const int hz = GENERATE(30, 240);
    const double speed = GENERATE(0.3, 4, 60);
    const double step_height = GENERATE(0.05, 0.3, 0.49, 0.8);
    const Input heading = GENERATE(Input{1, 0}, Input{0.6, 0.8});
    CAPTURE(hz, speed, step_height, heading.z);
    Course course{{wide_floor, step_of(step_height)},
                  test_player({0.4, 0.5, 0}, speed),
                  {{1, heading}},
                  static_cast<int>(std::ceil(1.5 / speed * hz)),
                  hz};
    course.player.step_height = step_height;
    const Path low = run_course(course);
    CHECK(near(end_of(low).y, 0.5 + step_height, 1e-6));
    CHECK(stays_grounded(low));

    course.boxes[1] = step_of(step_height + 0.002);
    const Path high = run_course(course);
    CHECK(near(highest_y(high), 0.5, 1e-5));
    CHECK(stays_grounded(high));
}

TEST_CASE("Stairs are walked up and down without leaving the ground") {
    const double speed = GENERATE(1, 6, 20);
    const int steps = static_cast<int>(360 / speed);
    Course course{{wide_floor},
                  test_player({0, 0.5, 0}, speed),
                  {{1, {1, 0}}, {steps + 1, {-1, 0}}},
                  2 * steps};
    for (int i = 0; i < 8; ++i)
        course.boxes.push_back({{11 + 0.3 * i, 0.125 + 0.25 * i, 0}, {20, 0.25, 4}});
    const Path path = run_course(course);
    CAPTURE(speed);
    CHECK(near(path[steps].body.position, {6, 2.5, 0}, 1e-3));
    CHECK(near(end_of(path).y, 0.5, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("A kerb is climbed while sliding along a wall, upright or leaning either way") {
    const double lean = GENERATE(0.0, 0.4, -0.05, -0.4);
    const CourseBox wall{{0, 0, 1.5}, {40, 8, 1}, {lean, 0, 0}};
    const Path path = run_course(
        {{wide_floor, wall, step_of(0.25)}, test_player({-2, 0.5, 0}), {{1, {0.6, 0.8}}}, 120});
    CAPTURE(lean, end_of(path));
    CHECK(end_of(path).x > 2);
    CHECK(near(end_of(path).y, 0.75, 1e-5));
    CHECK(stays_grounded(path));
}

TEST_CASE("A kerb is climbed under a ceiling only if there is room on top") {
    const double room = GENERATE(1.01, 0.95);
    const CourseBox ceiling{{0, 0.75 + room, 0}, {40, 1, 40}};
    const Path path =
        run_course({{wide_floor, ceiling, step_of(0.25)}, test_player({0, 0.5, 0}), go_right});
    CHECK((end_of(path).x > 3) == (room > 1));
    if (room < 1) CHECK(final_shake(path) < 1e-8);
}

TEST_CASE("A ceiling ends a rise at once, level or sloping") {
    const double tilt = GENERATE(0.0, 0.3);
    const CourseBox ceiling{{0, 2, 0}, {3, 1, 3}, {0, 0, tilt}};
    const Path path =
        run_course({{wide_floor, ceiling}, test_player({0, 0.5, 0}), {{2, {0, 0, true}}}});
    CHECK(highest_y(path) > 0.9);
    CHECK(path[6].body.velocity.y <= 0);
    CHECK(near(end_of(path), {0, 0.5, 0}, 1e-4));
}

TEST_CASE("A walker falls from a ledge, and a jump beside a kerb is not cut short") {
    const Path off =
        run_course({{wide_floor, step_of(3)}, test_player({2, 3.5, 0}, 2), {{1, {-1, 0}}}, 120});
    CHECK(!off[55].grounded);
    CHECK(near(end_of(off), {-2, 0.5, 0}, 1e-4));

    const Path over = run_course(
        {{wide_floor, step_of(0.25)}, test_player({0.2, 0.5, 0}, 15), {{2, {1, 0, true}}}});
    CHECK(highest_y(over) > 2);
}

TEST_CASE("Wedged between steep faces, a player keeps still, gains no speed and can jump out") {
    const double degrees = GENERATE(50, 70, 85);
    Course course{{ramp_of(degrees), ramp_of(-degrees)}, test_player({0.05, 8, 0}), {}, 300};
    const Path path = run_course(course);
    CAPTURE(degrees);
    CHECK(final_shake(path) < 1e-8);
    CHECK(near(path.back().body.velocity, Vec3{0}));
    CHECK(path.back().wedged);

    course.script = {{290, {0, 0, true}}};
    CHECK(end_of(run_course(course)).y > end_of(path).y + 1);
}

TEST_CASE("A jump is not swallowed in a nook between a wall and a low edge") {
    // In these two rooms the player jumps, on this step, from just such a nook.
    const auto [seed, step] = GENERATE(std::pair{8011, 35}, std::pair{2798, 129});
    const Path path = run_course(random_course(seed));
    REQUIRE(path[step].body.velocity.y > 5);
    CHECK(path[step + 3].body.position.y > path[step - 1].body.position.y + 0.25);
}

TEST_CASE("Stairs take none of a runner's speed") {
    Course course{{wide_floor}, test_player({-1, 0.5, 0}, 8), go_right, 45};
    course.player.inertia = 0.1;
    const double on_the_flat = end_of(run_course(course)).x;
    for (int i = 0; i < 8; ++i) {
        course.boxes.push_back({{10 + 0.5 * i, 0.125 + 0.25 * i, 0}, {20, 0.25, 4}});
    }
    CHECK(near(end_of(run_course(course)).x, on_the_flat, 1e-4));
}

TEST_CASE("SlopeLimit does not decide about low edges, nor StepHeight about steep faces") {
    // The sphere meets both 0.25 above its foot, with a normal 60 degrees from upright.
    Course edge{{wide_floor, step_of(0.25)}, test_player({-2, 0.5, 0}), go_right};
    edge.player.slope_limit = 0;
    CHECK(near(end_of(run_course(edge)).y, 0.75, 1e-6));

    Course face{{wide_floor, ramp_of(60)}, test_player({-2, 0.5, 0}), go_right};
    face.player.step_height = 1;
    CHECK(near(highest_y(run_course(face)), 0.5, 1e-5));
}
