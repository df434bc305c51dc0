#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

constexpr Vec3 deck{2, 0.25, 2};
constexpr Axes quarter_turn{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}};  // about y, taking +z to +x
constexpr Axes half_turn{{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}};

void expect_carried(Vec3 point, const Box& before, const Box& after, Vec3 expected) {
    CAPTURE(point, before, after);
    expect_near(exercise::carry_point(point, before, after), expected);
}

void expect_head_start(Vec3 velocity, Vec3 push, Vec3 expected) {
    CAPTURE(velocity, push);
    expect_near(exercise::head_start(velocity, push), expected);
}

}  // namespace

TEST_CASE("a box that stays put leaves the point where it is", "[carry_point]") {
    expect_carried({6, 1, 0}, {{5, 0, 0}, deck}, {{5, 0, 0}, deck}, {6, 1, 0});
}

TEST_CASE("a shuttle moves the point as far as it moves itself", "[carry_point]") {
    expect_carried({6, 1, 0}, {{5, 0, 0}, deck}, {{8, 2, -1}, deck}, {9, 3, -1});
}

TEST_CASE("a quarter turn takes a point from +z round to +x", "[carry_point]") {
    expect_carried({0, 1, 2}, {{0, 0, 0}, deck}, {{0, 0, 0}, deck, quarter_turn}, {2, 1, 0});
}

TEST_CASE("a turntable rotates about its own centre, wherever that is", "[carry_point]") {
    expect_carried({7, 1, 2}, {{7, 0, 0}, deck}, {{7, 0, 0}, deck, quarter_turn}, {9, 1, 0});
}

TEST_CASE("a box that was rotated already passes on only the new rotation", "[carry_point]") {
    expect_carried({2, 1, 0}, {{0, 0, 0}, deck, quarter_turn}, {{0, 0, 0}, deck, half_turn},
                   {0, 1, -2});
}

TEST_CASE("a box may move and rotate at once", "[carry_point]") {
    expect_carried({1, 1, 5}, {{1, 0, 0}, deck}, {{4, 2, 0}, deck, quarter_turn}, {9, 3, 0});
}

TEST_CASE("a player at rest would have made none of the push", "[head_start]") {
    expect_head_start({0, 0, 0}, {3, 0, 0}, {0, 0, 0});
}

TEST_CASE("a jumper who is faster than the lift would have made all of it", "[head_start]") {
    expect_head_start({0, 8, 0}, {0, 3, 0}, {0, 3, 0});
}

TEST_CASE("a player who is slower than the push would have made some of it", "[head_start]") {
    expect_head_start({2, 0, 0}, {5, 0, 0}, {2, 0, 0});
}

TEST_CASE("a player who heads against the push would have made none of it", "[head_start]") {
    expect_head_start({-2, 0, 0}, {5, 0, 0}, {0, 0, 0});
}

TEST_CASE("speed across the push does not count", "[head_start]") {
    expect_head_start({7, 2, -4}, {0, 5, 0}, {0, 2, 0});
}

TEST_CASE("a slanting push gives an answer along the same slant", "[head_start]") {
    expect_head_start({5, 0, 0}, {6, 0, 8}, {1.8, 0, 2.4});
}

TEST_CASE("with no push there is no head start", "[head_start]") {
    expect_head_start({1, 2, 3}, {0, 0, 0}, {0, 0, 0});
}
