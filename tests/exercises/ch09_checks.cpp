#include "exercise.hpp"
#include "support/expect.hpp"
#include "support/show_body.hpp"

SHOW_AS(seamless::PlayerState, "{}", value == seamless::PlayerState::Jump ? "Jump" : "Default");

using namespace seamless;
using enum PlayerState;

namespace {

void expect_response(const Body& body, const Contact& contact, const Body& expected) {
    CAPTURE(body, contact);
    expect_near(exercise::respond(body, contact), expected);
}

void expect_next(PlayerState state, bool jumped, bool touched, PlayerState expected) {
    CAPTURE(state, jumped, touched);
    expect(exercise::next_state(state, jumped, touched), expected);
}

}  // namespace

TEST_CASE("a floor lifts a sunken body and stops its fall", "[respond]") {
    expect_response({{0, 0.4, 0}, {0, -3, 0}}, {{0, 0, 0}, {0, 1, 0}, 0.1},
                    {{0, 0.5, 0}, {0, 0, 0}});
}

TEST_CASE("a floor does not slow a run along it", "[respond]") {
    expect_response({{0, 0.4, 0}, {5, -3, 2}}, {{0, 0, 0}, {0, 1, 0}, 0.1},
                    {{0, 0.5, 0}, {5, 0, 2}});
}

TEST_CASE("a wall stops the run into it, and not the fall beside it", "[respond]") {
    expect_response({{1.75, 3, 0}, {4, -2, 1}}, {{2, 3, 0}, {-1, 0, 0}, 0.25},
                    {{1.5, 3, 0}, {0, -2, 1}});
}

TEST_CASE("a body that is already leaving is pushed out but keeps its velocity", "[respond]") {
    expect_response({{0, 0.4, 0}, {1, 4, 0}}, {{0, 0, 0}, {0, 1, 0}, 0.1},
                    {{0, 0.5, 0}, {1, 4, 0}});
}

TEST_CASE("a contact of depth 0 still stops a fall", "[respond]") {
    expect_response({{0, 0.5, 0}, {0, -1, 0}}, {{0, 0, 0}, {0, 1, 0}, 0}, {{0, 0.5, 0}, {0, 0, 0}});
}

TEST_CASE("a tilted normal turns some of a level run into a climb", "[respond]") {
    expect_response({{-0.24, 0.32, 0}, {10, 0, 0}}, {{0, 0, 0}, {-0.6, 0.8, 0}, 0.1},
                    {{-0.3, 0.4, 0}, {6.4, 4.8, 0}});
}

TEST_CASE("standing on the ground, it stays in Default", "[next_state]") {
    expect_next(Default, false, true, Default);
}

TEST_CASE("a jump that leaves the ground starts Jump", "[next_state]") {
    expect_next(Default, true, false, Jump);
}

TEST_CASE("in mid-air it stays in Jump", "[next_state]") {
    expect_next(Jump, false, false, Jump);
}

TEST_CASE("any contact ends a jump", "[next_state]") {
    expect_next(Jump, false, true, Default);
}

TEST_CASE("walking off a ledge is not a jump", "[next_state]") {
    expect_next(Default, false, false, Default);
}

TEST_CASE("a jump that scrapes a wall on its first step ends there", "[next_state]") {
    expect_next(Default, true, true, Default);
}
