#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cmath>

#include "flat_run.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "seamless/flat/real_rect.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

bool is_clear_of(RealRect rect, const Blocks& blocks) {
    return std::ranges::none_of(blocks, [&](RealRect block) { return penetrates(rect, block); });
}

}  // namespace

TEST_CASE("a player that only touches needs no way out") {
    CHECK(nearest_way_out(standing_at(10, 100), tile_grid({0, 100}, 4, 1)) == Vec2{0});
    CHECK(nearest_way_out(standing_at(10, 100 + 1e-12), tile_grid({0, 100}, 4, 1)) == Vec2{0});
    CHECK(nearest_way_out(standing_at(10, 100), {}) == Vec2{0});
}

TEST_CASE("the way out of a corner is on a slant") {
    const Blocks corner{{0, 100, 200, 200}, {100, 0, 200, 100}};
    CHECK(nearest_way_out(standing_at(91, 104), corner) == Vec2{-3, -4});
}

TEST_CASE("the way out is the same for tiles as for one block, and up on a tie") {
    const RealRect rect{72, 72, 88, 88};
    CHECK(nearest_way_out(rect, {{0, 0, 160, 160}}) == Vec2{0, -88});
    CHECK(nearest_way_out(rect, tile_grid({0, 0}, 10, 10)) == Vec2{0, -88});
}

TEST_CASE("the way out is as short as the best of every whole-pixel move") {
    Dice dice(2);
    for (int trial = 0; trial < 150; ++trial) {
        Blocks blocks;
        for (int count = 0; count < 25; ++count) {
            const Vec2 at{dice.whole(-9, 6), dice.whole(-9, 6)};
            blocks.push_back({at.x, at.y, at.x + dice.whole(1, 6), at.y + dice.whole(1, 6)});
        }
        const RealRect rect{0, 0, 2, 3};
        double shortest = INFINITY;
        for (int x = -13; x <= 13; ++x) {
            for (int y = -13; y <= 13; ++y) {
                if (!is_clear_of(moved_by(rect, {x, y}), blocks)) continue;
                shortest = std::min(shortest, std::hypot(x, y));
            }
        }
        CAPTURE(trial);
        const Vec2 move = nearest_way_out(rect, blocks);
        CHECK(is_clear_of(moved_by(rect, move), blocks));
        CHECK(near(length(move), shortest));
    }
}

TEST_CASE("buried too deep to search, the player goes over the top") {
    CHECK(nearest_way_out(standing_at(2000, 3300), tile_grid({0, 0}, 300, 300)) == Vec2{0, -3300});
}

TEST_CASE("the area of play ends below the lowest block, and NaN is outside it") {
    const RealRect area = area_of_play({{0, 900, 10, 1000}}, 360);
    CHECK(penetrates(standing_at(0, 900), area));
    CHECK(penetrates(standing_at(0, -1e6), area));
    CHECK(!penetrates(standing_at(0, 1400), area));
    CHECK(!penetrates(standing_at(NAN, 100), area));
}
