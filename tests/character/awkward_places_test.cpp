// Awkward places, each of which needs one of the controller's smaller rules.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <cmath>

#include "hunt/faults.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

TEST_CASE("Nothing goes wrong in the rooms that once showed a fault") {
    const int seed =
        GENERATE(665, 1133, 1743, 2917, 3444, 5550, 8283, 18621, 101761, 3036045, 3036713, 3065133);
    const auto found = find_fault(random_room(seed), walk_actor);
    CAPTURE(seed);
    CHECK((found ? found->detail : "").empty());
}

TEST_CASE("A step on a slope is climbed, though its edge is more than StepHeight above the foot") {
    const double speed = GENERATE(0.3, 4);
    const double top = std::tan(glm::radians(30.0)) + 0.28;  // the ramp meets the step at x = 1
    const Course course{{ramp_of(30), step_of(top)},
                        test_player(on_ramp(30), speed),
                        go_right,
                        static_cast<int>(84 / speed)};
    const Path path = run_course(course);
    CAPTURE(speed);
    CHECK(near(end_of(path).y, top + 0.5, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("With a StepHeight of 0, an edge that is nearly underfoot still bears the player") {
    Course course{{step_of(1)}, test_player({0.9, 1.6, 0})};
    course.player.step_height = 0;
    const Path path = run_course(course);
    CHECK(path.back().grounded);
    CHECK(near(end_of(path).x, 0.9, 1e-6));
}

TEST_CASE("A wall is no footing, even when its top is within a very tall StepHeight") {
    Course course{{wide_floor, step_of(3)}, test_player({0.5, 2.9, 0})};
    course.player.step_height = 0.8;
    CHECK(near(end_of(run_course(course)), {0.5, 0.5, 0}, 1e-6));
}

TEST_CASE("A jump that clips a step on the way up is as high as any other") {
    const double speed = GENERATE(2, 8);
    Course course{{wide_floor}, test_player({0.56, 0.5, 0}, speed), {{2, {1, 0, true}}}};
    course.player.jump_speed = 4;
    const double unhindered = highest_y(run_course(course));
    course.boxes.push_back(step_of(0.25));
    CAPTURE(speed);
    CHECK(highest_y(run_course(course)) > unhindered - 1e-6);
}

TEST_CASE("A jump that clips a low step on the way up is not pulled down onto it") {
    Course course{{wide_floor}, test_player({0, 0.5, 0}, 8), {{2, {1, 0, true}}}, 2};
    const double unhindered = end_of(run_course(course)).y;
    course.boxes.push_back({{10.2, 0.025, 0}, {20, 0.05, 4}});
    course.player.max_speed = 40;
    CHECK(end_of(run_course(course)).y > unhindered - 1e-6);
}

TEST_CASE("A fast walker does not sail from the top of a ramp over the wall behind it") {
    const CourseBox hump{{2, -1, 0}, {2, 2, 8}, {0, 0, glm::radians(45.0)}};
    const CourseBox wall{{5, 0.5, 0}, {0.2, 1, 8}};
    const Course course{{wide_floor, hump, wall}, test_player({0, 0.5, 0}, 200), go_right, 3, 30};
    CHECK(near(end_of(run_course(course)), {4.4, 0.5, 0}, 1e-4));
}

TEST_CASE("A walker that a flat ceiling stops on a ramp goes on along it") {
    const CourseBox ceiling{{0, 2.5, 0}, {60, 1, 60}};
    const Course course{{ramp_of(25), ceiling}, test_player(on_ramp(25), 5), {{1, {0.8, 0.6}}}};
    const Path path = run_course(course);
    CHECK(near(end_of(path).y, 1.5, 1e-4));
    CHECK(near(end_of(path).z, 3, 1e-3));
}

TEST_CASE("The inside of a mesh that leans over a tall step is not a tread") {
    const CourseBox leaning{{-0.16, 0.718, 1.272}, {1.059, 2.223, 2.488}, {0.232, -1.92, 1.986}};
    const CourseBox step{{0.691, 0, 0.966}, {2.771, 0.627, 1.656}, {0, -2.544, 0}};
    const double x = GENERATE(range(1.2, 1.5, 0.02));
    Course course{{wide_floor, step, leaning},
                  test_player({x, 0.3, 2.05}, 20, 0.3),
                  {{1, {-0.988, -0.154}}},
                  10};
    course.player.step_height = 0.36;
    Course twin = course;
    twin.boxes.back().triangles = 1;
    CHECK(path_deviation(run_course(course), run_course(twin)) < 1e-6);
}
