#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>
#include <cstdlib>
#include <new>

#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/step_platforms.hpp"
#include "lessons/swept/step_seamless.hpp"
#include "lessons/swept/step_slopes.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {
std::size_t allocations = 0;
}

// These replace the allocator of the whole test program, to count its use.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

TEST_CASE("A step allocates nothing") {
    const std::size_t at_first = allocations;
    const Course course = cut_course(random_moving_course(3), 3);
    const SearchedLevel level(pieces_of(course));
    REQUIRE(allocations > at_first);

    const std::size_t before = allocations;
    Mover movers[4]{};  // at the origin, half inside the floor
    for (int step = 1; step <= course.steps; ++step) {
        const Input input = input_at(course.script, step);
        step_seamless(movers[0], level, course.player, input, 1.0 / 60);
        step_fast(movers[1], level, course.player, input, 1.0 / 60);
        step_slopes(movers[2], level, course.player, input, 1.0 / 60);
        step_platforms(movers[3], level, course.player, input, 1.0 / 60);
    }
    const std::size_t after = allocations;
    CHECK(after == before);
}

TEST_CASE("Ten thousand boxes in one place are one box") {
    const int chapter = GENERATE(12, 13, 14, 16, 18);
    const Course one{{wide_floor}, test_player({0, -0.2, 0}), go_right, 5};
    Course many = one;
    many.boxes.assign(10'000, wide_floor);
    CHECK(path_deviation(run_course(chapter, one), run_course(chapter, many)) == 0);
}

TEST_CASE("A player rests in a funnel with more sides than any list holds") {
    const int chapter = GENERATE(12, 13, 14, 16, 18);
    Course course{{}, test_player({0.1, 2, 0.05}), {}, 150};
    for (int side = 0; side < 50; ++side) {
        CourseBox face = ramp_of(55);
        face.rot.y = glm::radians(7.2 * side);
        face.pos = turn_about_y(face.pos, face.rot.y);
        course.boxes.push_back(face);
    }
    const Path path = run_course(chapter, course);
    CAPTURE(chapter, end_of(path));
    CHECK(near(end_of(path), up * 0.5 / std::cos(glm::radians(55.0)), 1e-4));
    CHECK(deepest_overlap(course, path) < 1e-8);
}

TEST_CASE("The most extreme numbers that a stage may hold give finite answers") {
    const int chapter = GENERATE(12, 13, 14, 16, 18);
    Dice dice(chapter);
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
        const Mover last = run_course(chapter, course).back();
        if (!std::isfinite(length(last.body.position + last.body.velocity)))
            FAIL(reproduction(course));
    }
    SUCCEED();
}

TEST_CASE("A player who falls out comes back") {
    const int chapter = GENERATE(12, 13, 14, 16);
    const Path path = run_course(chapter, {{}, test_player({1, 2, 3}), {}, 200});
    CHECK(std::any_of(path.begin() + 1, path.end(),
                      [](const Mover& mover) { return mover.body.position == Vec3{1, 2, 3}; }));
}
