#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>

#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

TEST_CASE("Ten thousand boxes in one place are one box") {
    const Course one{{wide_floor}, test_player({0, -0.2, 0}), go_right, 5};
    Course many = one;
    many.boxes.assign(10'000, wide_floor);
    CHECK(path_deviation(run_course(one), run_course(many)) == 0);
}

TEST_CASE("A player rests in a funnel with more sides than any list holds") {
    Course course{{}, test_player({0.1, 2, 0.05}), {}, 150};
    for (int side = 0; side < 50; ++side) {
        CourseBox face = ramp_of(55);
        face.rot.y = glm::radians(7.2 * side);
        face.pos = turn_about_y(face.pos, face.rot.y);
        course.boxes.push_back(face);
    }
    const Path path = run_course(course);
    CAPTURE(end_of(path));
    CHECK(near(end_of(path), up * 0.5 / std::cos(glm::radians(55.0)), 1e-4));
    CHECK(deepest_overlap(course, path) < 1e-8);
}

TEST_CASE("The most extreme numbers that a stage may hold give finite answers") {
    Dice dice(GENERATE(1, 2));
    const auto extreme = [&] { return std::pow(10, 6 * dice.whole(-1, 1)); };
    for (int seed = 1; seed <= 60; ++seed) {
        Course course = random_moving_course(seed);
        course.player = {.start = dice.vector(-1, 1) * extreme(),
                         .radius = extreme(),
                         .max_speed = extreme(),
                         .inertia = 0,
                         .jump_speed = extreme(),
                         .gravity = extreme(),
                         .slope_limit = 89.0 * dice.whole(0, 1),
                         .step_height = extreme()};
        course.boxes[0].size = {extreme(), extreme(), extreme()};
        course.boxes.back().motion = {dice.vector(-1, 1) * extreme(), extreme(), extreme()};
        course.steps = 12;
        const Mover last = run_course(course).back();
        if (!std::isfinite(length(last.body.position + last.body.velocity)))
            FAIL(reproduction(course));
    }
    SUCCEED();
}

TEST_CASE("A player who falls out comes back") {
    const Path path = run_course({{}, test_player({1, 2, 3}), {}, 200});
    CHECK(std::any_of(path.begin() + 1, path.end(),
                      [](const Mover& mover) { return mover.body.position == Vec3{1, 2, 3}; }));
}
