// What chapter 1 says about frames and steps.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cstdlib>

#include "sim/steps_owed.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"

using namespace seamless;

namespace {

constexpr double step_time = 1.0 / 60;

int steps_in_ten_seconds(int frame_rate, bool carry_leftover = true) {
    int steps = 0;
    Debt debt;
    for (int frame = 0; frame < 10 * frame_rate; ++frame) {
        debt = steps_owed(carry_leftover ? debt.leftover : 0, 1.0 / frame_rate, step_time);
        steps += debt.steps;
    }
    return steps;
}

}  // namespace

TEST_CASE("ten seconds are 600 steps at any frame rate from 10 up") {
    const int frame_rate = GENERATE(10, 24, 30, 59, 60, 75, 144, 240, 1000);
    CAPTURE(frame_rate);
    CHECK(std::abs(steps_in_ten_seconds(frame_rate) - 600) <= 1);
}

TEST_CASE("without the leftover, a fast display never steps and a slow one loses time") {
    CHECK(steps_in_ten_seconds(144, false) == 0);
    CHECK(steps_in_ten_seconds(40, false) == 400);
}

TEST_CASE("at five frames a second the game runs at half speed") {
    CHECK(std::abs(steps_in_ten_seconds(5) - 300) <= 1);
}

TEST_CASE("uneven frames neither lose time nor invent it") {
    Dice dice(1);
    double elapsed = 0;
    int steps = 0;
    Debt debt;
    for (int frame = 0; frame < 1000; ++frame) {
        const double frame_time = dice.between(0, longest_frame);
        elapsed += frame_time;
        debt = steps_owed(debt.leftover, frame_time, step_time);
        steps += debt.steps;
        REQUIRE(near(steps * step_time + debt.leftover, elapsed));
        REQUIRE(debt.leftover < step_time);
    }
}
