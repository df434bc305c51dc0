#include "exercise.hpp"
#include "support/expect.hpp"
#include "support/show_impact.hpp"

using namespace seamless;

namespace {

constexpr RealRect square{100, 100, 140, 140};
constexpr RealRect plank{100, 100, 140, 102};
constexpr std::nullopt_t nothing = std::nullopt;

// 12 wide and 16 high.
RealRect mover_at(Vec2 corner) {
    return {corner.x, corner.y, corner.x + 12, corner.y + 16};
}

void expect_impact(Vec2 corner, Vec2 velocity, std::optional<Impact> expected,
                   RealRect block = square) {
    const RealRect mover = mover_at(corner);
    CAPTURE(mover, velocity, block);
    expect_near(exercise::time_of_impact(mover, velocity, block), expected);
}

void expect_slide(Vec2 velocity, Vec2 normal, Vec2 expected) {
    CAPTURE(velocity, normal);
    expect_near(exercise::slide(velocity, normal), expected);
}

void expect_one_way(Vec2 corner, Vec2 velocity, std::optional<Impact> expected) {
    const RealRect mover = mover_at(corner);
    CAPTURE(mover, velocity, plank);
    expect_near(exercise::one_way_impact(mover, velocity, plank), expected);
}

}  // namespace

TEST_CASE("falling on to a block hits its top, whose normal points up", "[time_of_impact]") {
    expect_impact({110, 64}, {0, 80}, Impact{0.25, {0, -1}});
}

TEST_CASE("each of the other three edges has its own normal", "[time_of_impact]") {
    expect_impact({68, 110}, {40, 0}, Impact{0.5, {-1, 0}});
    expect_impact({160, 110}, {-40, 0}, Impact{0.5, {1, 0}});
    expect_impact({110, 160}, {0, -40}, Impact{0.5, {0, 1}});
}

TEST_CASE("on a slant, the axis that overlaps last gives the time and the normal",
          "[time_of_impact]") {
    expect_impact({78, 64}, {100, 50}, Impact{0.4, {0, -1}});
    expect_impact({58, 74}, {100, 50}, Impact{0.3, {-1, 0}});
}

TEST_CASE("leaving on one axis before entering on the other is a miss", "[time_of_impact]") {
    expect_impact({78, 34}, {100, 50}, nothing);
}

TEST_CASE("a block behind the mover is not hit", "[time_of_impact]") {
    expect_impact({160, 110}, {40, 0}, nothing);
}

TEST_CASE("an impact counts however far off it is", "[time_of_impact]") {
    expect_impact({68, 110}, {2, 0}, Impact{10, {-1, 0}});
}

TEST_CASE("no speed is enough to skip a thin block", "[time_of_impact]") {
    expect_impact({110, 64}, {0, 100000}, Impact{0.0002, {0, -1}}, plank);
}

TEST_CASE("touching and moving inwards is an impact at time 0", "[time_of_impact]") {
    expect_impact({110, 84}, {120, 30}, Impact{0, {0, -1}});
}

TEST_CASE("touching and moving away, or not at all, is no impact", "[time_of_impact]") {
    expect_impact({110, 84}, {0, -480}, nothing);
    expect_impact({110, 84}, {0, 0}, nothing);
}

TEST_CASE("moving in line with an edge is no impact", "[time_of_impact]") {
    expect_impact({60, 84}, {120, 0}, nothing);
    expect_impact({88, 40}, {0, 120}, nothing);
}

TEST_CASE("brushing a corner for an instant is no impact", "[time_of_impact]") {
    expect_impact({78, 94}, {40, -40}, nothing);
}

TEST_CASE("going in corner to corner, the normal is vertical", "[time_of_impact]") {
    expect_impact({78, 74}, {40, 40}, Impact{0.25, {0, -1}});
    expect_impact({140, 140}, {-10, -30}, Impact{0, {0, 1}});
}

TEST_CASE("a mover that is inside already has no impact to come", "[time_of_impact]") {
    expect_impact({110, 110}, {40, 10}, nothing);
    expect_impact({110, 110}, {0, 0}, nothing);
}

TEST_CASE("feet that are below the floor only by rounding are on it", "[time_of_impact]") {
    expect_impact({110, 84 + 1e-12}, {0, 30}, Impact{0, {0, -1}});
    expect_impact({60, 84 + 1e-12}, {120, 0}, nothing);
}

TEST_CASE("a floor stops the fall and keeps the run", "[slide]") {
    expect_slide({120, 30}, {0, -1}, {120, 0});
}

TEST_CASE("a wall on either side stops the run and keeps the jump", "[slide]") {
    expect_slide({120, -465}, {-1, 0}, {0, -465});
    expect_slide({-120, -465}, {1, 0}, {0, -465});
}

TEST_CASE("a ceiling ends a rise", "[slide]") {
    expect_slide({-50, -200}, {0, 1}, {-50, 0});
}

TEST_CASE("an edge does not hold on to what is leaving it", "[slide]") {
    expect_slide({120, -465}, {0, -1}, {120, -465});
    expect_slide({120, 30}, {1, 0}, {120, 30});
}

TEST_CASE("a one-way plank can be landed on, and stood on", "[one_way_impact]") {
    expect_one_way({110, 64}, {0, 80}, Impact{0.25, {0, -1}});
    expect_one_way({110, 84}, {120, 30}, Impact{0, {0, -1}});
}

TEST_CASE("a jump from below goes through it", "[one_way_impact]") {
    expect_one_way({110, 120}, {0, -480}, nothing);
}

TEST_CASE("falling past its end is a miss", "[one_way_impact]") {
    expect_one_way({150, 64}, {0, 80}, nothing);
}

TEST_CASE("its ends are not walls, even to a mover that is falling", "[one_way_impact]") {
    expect_one_way({68, 90}, {120, 0}, nothing);
    expect_one_way({68, 90}, {120, 30}, nothing);
}

TEST_CASE("a mover that got only partway through falls back", "[one_way_impact]") {
    expect_one_way({110, 85}, {0, 30}, nothing);
}

TEST_CASE("coming down corner to corner is a landing", "[one_way_impact]") {
    expect_one_way({78, 74}, {40, 40}, Impact{0.25, {0, -1}});
}
