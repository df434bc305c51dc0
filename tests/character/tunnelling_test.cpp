#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>

#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

TEST_CASE("Without strides a fast player passes through a plate, and with them it stops") {
    const CourseBox plate{{10, 1, 0}, {8, 4, 0}, {0, glm::radians(90.0), 0}};
    Course course{{wide_floor, plate}, test_player({0, 0.125, 0}, 2000, 0.125), go_right, 3};
    CHECK(end_of(run_course(course, 12)).x > 10);
    for (const int chapter : {13, 14, 17}) {
        for (const double speed : {500.0, 2000.0, 1e6}) {
            course.player.max_speed = speed;
            CHECK(near(end_of(run_course(course, chapter)), {9.875, 0.125, 0}, 1e-7));
        }
    }
}

TEST_CASE("A player that pushes into a corner of any angle keeps still") {
    const double degrees = GENERATE(10, 30, 60, 90, 120, 150, 170);
    const double speed = GENERATE(4, 25);
    const double half = glm::radians(degrees / 2);
    Course course{{wide_floor}, test_player({-9, 0.5, 0.1}, speed), go_right, 400};
    for (const CourseBox& wall : corner_of(degrees, 1.5)) course.boxes.push_back(wall);
    const Path path = run_course(course);
    CAPTURE(degrees, speed, end_of(path));
    CHECK(near(end_of(path), {-0.5 / std::sin(half), 0.5, 0}, 1e-4));
    CHECK(final_shake(path) < 1e-8);
}

TEST_CASE("A player that starts inside two flush halves gets out on top") {
    const Course course{{{{1, 0, 0}, {2, 2, 4}}, {{-1, 0, 0}, {2, 2, 4}}},
                        test_player({0.1, 0.3, 0})};
    CHECK(near(end_of(run_course(course)), {0.1, 1.5, 0}, 1e-7));
}
