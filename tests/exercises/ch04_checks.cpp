#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

constexpr RealRect square{100, 100, 140, 140};

// 12 wide and 16 high.
RealRect player_at(double left, double top) {
    return {left, top, left + 12, top + 16};
}

void expect_push(RealRect mover, RealRect block, Vec2 expected) {
    CAPTURE(mover, block);
    expect_near(exercise::smallest_push(mover, block), expected);
}

void expect_speed(double height, double gravity, double expected) {
    CAPTURE(height, gravity);
    expect_near(exercise::jump_speed_for(height, gravity), expected, 1e-6);
}

}  // namespace

TEST_CASE("a player sunk into a floor is pushed up, which is negative y", "[smallest_push]") {
    expect_push(player_at(110, 84.5), square, {0, -0.5});
}

TEST_CASE("a player with its head in a ceiling is pushed down", "[smallest_push]") {
    expect_push(player_at(110, 137), square, {0, 3});
}

TEST_CASE("a player in a wall is pushed back out of that side", "[smallest_push]") {
    expect_push(player_at(90, 110), square, {-2, 0});
    expect_push(player_at(138.75, 110), square, {1.25, 0});
}

TEST_CASE("a player that is clear of the block is not pushed", "[smallest_push]") {
    expect_push(player_at(110, 50), square, {0, 0});
    expect_push(player_at(200, 110), square, {0, 0});
    expect_push(player_at(0, 0), square, {0, 0});
}

TEST_CASE("touching needs no push", "[smallest_push]") {
    expect_push(player_at(110, 84), square, {0, 0});
    expect_push(player_at(140, 140), square, {0, 0});
}

TEST_CASE("at a corner it takes the shorter way, and only that", "[smallest_push]") {
    expect_push(player_at(93, 86), square, {0, -2});
    expect_push(player_at(90, 89), square, {-2, 0});
}

TEST_CASE("a player wholly inside is pushed all the way out", "[smallest_push]") {
    expect_push(player_at(103, 112), square, {-15, 0});
}

TEST_CASE("a plank through the player's body needs more than its thickness", "[smallest_push]") {
    expect_push(player_at(110, 90), {0, 100, 300, 102}, {0, -6});
    expect_push(player_at(110, 96), {0, 100, 300, 102}, {0, 6});
}

TEST_CASE("on a tie, up or down beats sideways", "[smallest_push]") {
    expect_push(player_at(91, 87), square, {0, -3});
    expect_push(player_at(137, 137), square, {0, 3});
}

TEST_CASE("dead centre, up beats down and left beats right", "[smallest_push]") {
    expect_push(player_at(110, 93), {0, 100, 300, 102}, {0, -9});
    expect_push(player_at(114, 112), square, {-26, 0});
}

TEST_CASE("the chapter's jump of 64 pixels takes 480 pixels per second", "[jump_speed_for]") {
    expect_speed(64, 1800, 480);
}

TEST_CASE("four times the height takes twice the speed", "[jump_speed_for]") {
    expect_speed(256, 1800, 960);
}

TEST_CASE("a quarter of the gravity takes half the speed", "[jump_speed_for]") {
    expect_speed(64, 450, 240);
}

TEST_CASE("the numbers need not be whole", "[jump_speed_for]") {
    expect_speed(0.25, 4.5, 1.5);
}

TEST_CASE("a height of zero or less needs no speed", "[jump_speed_for]") {
    expect_speed(0, 1800, 0);
    expect_speed(-10, 1800, 0);
}
