#include <catch2/catch_test_macros.hpp>

#include "lessons/rectangles/sweep.hpp"
#include "seamless/flat/real_rect.hpp"
#include "support/dice.hpp"
#include "support/show_impact.hpp"

using namespace seamless;

namespace {

// Small whole numbers make every special case common: shared edges, corners and zero speeds.
RealRect whole_rect(Dice& dice) {
    const Vec2 at{dice.whole(-4, 4), dice.whole(-4, 4)};
    return {at.x, at.y, at.x + dice.whole(1, 4), at.y + dice.whole(1, 4)};
}

}  // namespace

TEST_CASE("the time of impact is when stepping finely first finds penetration") {
    // With speeds up to 3, everything happens on a sixth of a second. The ticks are finer than
    // that, and exact in binary.
    constexpr double instant = 1.0 / 64;
    Dice dice(1);
    int hits = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const RealRect mover = whole_rect(dice);
        const RealRect block = whole_rect(dice);
        const Vec2 velocity{dice.whole(-3, 3), dice.whole(-3, 3)};
        CAPTURE(mover, velocity, block);
        double found = 0;
        while (found < 13 && !penetrates(moved_by(mover, found * velocity), block))
            found += instant;

        const std::optional<Impact> impact = time_of_impact(mover, velocity, block);
        REQUIRE(impact.has_value() == (0 < found && found < 13));
        if (!impact) continue;
        ++hits;
        CHECK((found - instant <= impact->time && impact->time < found));

        // Undoing the last of the move along the normal alone is enough to get out again.
        const Vec2 back = impact->normal * abs(velocity) * 2.0 * instant;
        CHECK(!penetrates(moved_by(mover, found * velocity + back), block));
    }
    CHECK(hits > 300);
}

TEST_CASE("a speed of zero, of either sign or nearly, in line with an edge is no impact") {
    for (const double none : {0.0, -0.0, -1e-320}) {
        CHECK(!time_of_impact({0, 0, 12, 16}, {120, none}, {20, 16, 36, 32}));
        CHECK(!time_of_impact({0, 0, 12, 16}, {none, 120}, {12, 20, 28, 36}));
        CHECK(!time_of_impact({0, 0, 12, 16}, {none, none}, {12, 16, 28, 32}));
    }
}

TEST_CASE("chapter 5's worked example hits the block's top after 0.4 seconds") {
    CHECK(near(time_of_impact({78, 64, 90, 80}, {100, 50}, {100, 100, 140, 140}),
               Impact{0.4, {0, -1}}));
}
