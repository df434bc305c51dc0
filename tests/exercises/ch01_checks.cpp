#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

SHOW_AS(seamless::Debt, "{{steps {}, leftover {:.9g}}}", value.steps, value.leftover);

namespace {

void expect_shift(Rect rect, int dx, int dy, Rect expected) {
    CAPTURE(rect, dx, dy);
    expect(exercise::shifted(rect, dx, dy), expected);
}

void expect_debt(double leftover, double frame_time, double dt, Debt expected) {
    INFO(fmt::format("leftover = {}, frame_time = {}, dt = {}", leftover, frame_time, dt));
    const Debt got = exercise::steps_owed(leftover, frame_time, dt);
    expect_that(got.steps == expected.steps && near(got.leftover, expected.leftover), got,
                expected);
}

}  // namespace

TEST_CASE("moving right changes the left and right edges alike", "[shifted]") {
    expect_shift({10, 40, 41, 71}, 2, 0, {12, 40, 43, 71});
}

TEST_CASE("moving down makes the top and the bottom larger", "[shifted]") {
    expect_shift({10, 40, 41, 71}, 0, 5, {10, 45, 41, 76});
}

TEST_CASE("negative amounts move it left and up, even out of the Field", "[shifted]") {
    expect_shift({10, 40, 73, 55}, -15, -50, {-5, -10, 58, 5});
}

TEST_CASE("moving by nothing changes nothing", "[shifted]") {
    expect_shift({10, 40, 41, 71}, 0, 0, {10, 40, 41, 71});
}

TEST_CASE("a frame a little longer than a step owes one, and keeps the rest", "[steps_owed]") {
    expect_debt(0, 0.025, 0.02, {1, 0.005});
}

TEST_CASE("a frame shorter than a step owes none, and keeps all of its time", "[steps_owed]") {
    expect_debt(0, 0.015, 0.02, {0, 0.015});
}

TEST_CASE("the old leftover counts towards this frame's steps", "[steps_owed]") {
    expect_debt(0.015, 0.007, 0.02, {1, 0.002});
    expect_debt(0.007, 0.007, 0.02, {0, 0.014});
}

TEST_CASE("a slow frame owes several steps", "[steps_owed]") {
    expect_debt(0.004, 0.07, 0.02, {3, 0.014});
}

// These numbers are exact in binary, so that rounding cannot decide the tie.
TEST_CASE("a step that fits exactly is run", "[steps_owed]") {
    expect_debt(0, 0.0625, 0.03125, {2, 0});
}

TEST_CASE("a frame of five seconds counts as longest_frame, which is 0.1", "[steps_owed]") {
    expect_debt(0, 5, 0.03, {3, 0.01});
}

TEST_CASE("only the frame is cut short: the old leftover is kept in full", "[steps_owed]") {
    expect_debt(0.025, 5, 0.03, {4, 0.005});
}
