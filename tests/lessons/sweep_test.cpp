#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>

#include "flat_run.hpp"
#include "seamless/flat/real_rect.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

Vec2 corner_of(const Platformer& player) {
    return {player.rect.left, player.rect.top};
}

// Infinite if they ever disagree about being grounded.
double deviation(const FlatPath& a, const FlatPath& b) {
    double worst = 0;
    for (std::size_t step = 0; step < a.size(); ++step) {
        const double apart = distance(corner_of(a[step]), corner_of(b[step]));
        if (std::isnan(apart) || a[step].grounded != b[step].grounded) return INFINITY;
        worst = std::max(worst, apart);
    }
    return worst;
}

bool is_in_any(RealRect rect, const Blocks& blocks) {
    return std::ranges::any_of(blocks, [&](RealRect block) { return is_embedded(rect, block); });
}

// One step of a second with no gravity, so that the velocity is the whole move.
Platformer after_move(RealRect rect, Vec2 move, const Blocks& blocks) {
    Platformer player{rect, {0, move.y}};
    step_sweep(player, blocks, {rect, 1, 0, 0}, {move.x}, 1);
    return player;
}

// The same move in tiny parts, knowing nothing of times or normals.
Vec2 creep(RealRect rect, Vec2 move, const Blocks& blocks, int parts) {
    for (int part = 0; part < 2 * parts; ++part) {
        const int axis = part % 2;
        Vec2 nudge{0};
        nudge[axis] = move[axis] / parts;
        const RealRect next = moved_by(rect, nudge);
        const bool blocked =
            std::ranges::any_of(blocks, [&](RealRect block) { return penetrates(next, block); });
        if (blocked) move[axis] = 0;
        if (!blocked) rect = next;
    }
    return {rect.left, rect.top};
}

// A room 8 tiles wide and 3 high inside, so that a jump meets the ceiling.
struct Room {
    Blocks whole;
    Blocks tiled;

    Room(Vec2 corner, double size, Dice& dice) {
        struct Side {
            int column, row, columns, rows;
        };
        for (const Side side : {Side{-1, -1, 10, 1}, {-1, 3, 10, 2}, {-1, 0, 1, 3}, {8, 0, 1, 3}}) {
            const Vec2 at = corner + size * Vec2{side.column, side.row};
            whole.push_back({at.x, at.y, at.x + size * side.columns, at.y + size * side.rows});
            tiled = joined(tiled, tile_grid(at, side.columns, side.rows, size));
        }
        for (RealRect& tile : tiled) {
            // As if each had been placed by a different sum.
            const double error = dice.whole(-2, 2) * 2e-16;
            tile = moved_by(tile, error * Vec2{tile.left, tile.top});
        }
        for (int last = static_cast<int>(tiled.size()) - 1; last > 0; --last) {
            std::swap(tiled[last], tiled[dice.whole(0, last)]);
        }
    }
};

}  // namespace

TEST_CASE("seams in floors, walls and ceilings change nothing, at any scale or offset") {
    const double size = GENERATE(0.01, 0.1, 1.0 / 3, 16.0, 17.3, 4096.7);
    const double offset = GENERATE(0.0, -0.7, 1234.567, 900000.1);
    Dice dice(5);
    int push_out_differs = 0;
    for (int trial = 0; trial < 16; ++trial) {
        CAPTURE(size, offset, trial);
        const Room room({offset, offset}, size, dice);
        // Half of the runs start corner to corner with a tile.
        const double column = trial % 2 == 0 ? dice.whole(0, 7) : dice.between(0, 7);
        const Vec2 at = offset + size * Vec2{column, 2};
        const PlatformerSettings settings{{at.x, at.y, at.x + 0.75 * size, at.y + size},
                                          size * (trial % 4 < 2 ? 7.5 : dice.between(0.3, 30)),
                                          size * 30,
                                          size * 112.5};
        const FlatRun whole{room.whole, settings, trial < 8 ? 1.0 : -1.0, dice.whole(2, 50), 90};
        FlatRun tiled = whole;
        tiled.blocks = room.tiled;

        CHECK(deviation(play(whole, Technique::Sweep), play(tiled, Technique::Sweep)) < 2e-6);
        const double plain =
            deviation(play(whole, Technique::PushOut), play(tiled, Technique::PushOut));
        push_out_differs += plain > size / 1000 ? 1 : 0;
    }
    CHECK(push_out_differs > 0);
}

TEST_CASE("arriving on a slant exactly at a seam, the player slides on") {
    const double size = GENERATE(16.0, 0.1, 17.3);
    Dice dice(6);
    for (int trial = 0; trial < 200; ++trial) {
        const Vec2 corner{dice.between(-99, 99), dice.between(-99, 99)};
        const Room room(corner, size, dice);
        // Moves of whole tiles at 45 degrees, from a tile-sized player on the grid.
        const Vec2 at = corner + size * Vec2{dice.whole(0, 7), dice.whole(0, 2)};
        const RealRect rect{at.x, at.y, at.x + size, at.y + size};
        const Vec2 move = size * dice.whole(1, 6) * Vec2{dice.whole(-1, 1), dice.whole(-1, 1)};
        CAPTURE(size, trial);
        CHECK(near(corner_of(after_move(rect, move, room.tiled)),
                   clamp(at + move, corner, corner + size * Vec2{7, 2})));
    }
}

TEST_CASE("the sweep ends where creeping in tiny parts does") {
    Dice dice(7);
    int compared = 0;
    int blocked = 0;
    for (int trial = 0; trial < 500; ++trial) {
        Blocks blocks;
        for (int count = 0; count < 8; ++count) {
            const Vec2 at{dice.between(-70, 60), dice.between(-70, 60)};
            blocks.push_back(
                {at.x, at.y, at.x + dice.between(0.1, 40), at.y + dice.between(0.1, 40)});
        }
        const RealRect rect = standing_at(0, 16);
        const Vec2 move{dice.between(-80, 80), dice.between(-80, 80)};
        if (is_in_any(rect, blocks)) continue;
        CAPTURE(trial);
        const Vec2 end = corner_of(after_move(rect, move, blocks));
        CHECK(near(end, creep(rect, move, blocks, 2000), 0.1));
        ++compared;
        blocked += near(end, move) ? 0 : 1;
    }
    CHECK(compared > 150);
    CHECK(blocked > 50);
}

TEST_CASE("no run ever ends a step inside a block, or outside a closed room") {
    Dice dice(8);
    for (int trial = 0; trial < 60; ++trial) {
        Blocks blocks = Room({0, 0}, 17.3, dice).tiled;
        for (int count = 0; count < 3; ++count) {
            blocks = joined(
                blocks, tile_grid({17.3 * dice.whole(1, 7), 17.3 * dice.whole(0, 2)}, 1, 1, 17.3));
        }
        const auto any_size = [&] { return std::pow(10, dice.between(0, 9)); };
        const PlatformerSettings settings{standing_at(0, 16), any_size(), any_size(), any_size()};
        Platformer player{settings.start};
        bool sound = true;
        for (int step = 0; step < 100; ++step) {
            step_sweep(player, blocks, settings, {dice.between(-1, 1), 0, step % 3 == 0}, 1.0 / 60);
            sound = sound && !is_in_any(player.rect, blocks) &&
                    penetrates(player.rect, {0, 0, 8 * 17.3, 3 * 17.3});
        }
        CAPTURE(trial);
        CHECK(sound);
    }
}

TEST_CASE("a hair-thin block stops the player from every side, at any speed") {
    const double speed = GENERATE(100.0, 1e4, 1e9);
    const Blocks box{{-50, -50, 50, -49.999},
                     {-50, 50, 50, 50.001},
                     {-50, -50, -49.999, 50},
                     {50, -50, 50.001, 50}};
    const RealRect rect = standing_at(0, 16);
    CHECK(near(after_move(rect, {speed, 0}, box).rect.right, 50));
    CHECK(near(after_move(rect, {-speed, 0}, box).rect.left, -49.999));
    CHECK(near(after_move(rect, {0, speed}, box).rect.bottom, 50));
    CHECK(near(after_move(rect, {0, -speed}, box).rect.top, -49.999));
}

TEST_CASE("the least toehold on a ledge is a landing, and none at all is a miss") {
    const Blocks ledge{{0, 100, 48, 116}};
    const Platformer landed = after_move(standing_at(47.999, 0), {0, 500}, ledge);
    CHECK(near(corner_of(landed), {47.999, 84}));
    CHECK(landed.grounded);
    CHECK(near(corner_of(after_move(standing_at(48, 0), {0, 500}, ledge)), {48, 484}));
}

TEST_CASE("a step that runs off a ledge does not end grounded") {
    const Blocks ledge{{0, 100, 48, 116}};
    CHECK(after_move(standing_at(45, 100), {2, 1}, ledge).grounded);
    CHECK(!after_move(standing_at(45, 100), {3, 1}, ledge).grounded);
}

TEST_CASE("brushing corners does not slow the player, however the numbers round") {
    const double size = GENERATE(16.0, 0.1, 17.3, 1.0 / 3);
    Blocks stairs;
    for (int stair = 0; stair < 20; ++stair) {
        stairs = joined(stairs, tile_grid(size * Vec2{stair + 1, -stair}, 1, 1, size));
    }
    const Vec2 move = size * Vec2{25, -25};
    const Platformer player = after_move({0, -size, size, 0}, move, stairs);
    CHECK(near(corner_of(player), Vec2{0, -size} + move));
    CHECK(player.velocity == move);
}

TEST_CASE("two tiles that meet only at a corner let nothing between them") {
    const Blocks pair{{16, 0, 32, 16}, {0, 16, 16, 32}};
    CHECK(after_move({-4, -4, 12, 12}, {40, 40}, pair).rect == RealRect{0, 0, 16, 16});
}

TEST_CASE("the player fits through a passage of exactly its own size") {
    const Blocks shaft = joined(tile_grid({0.1, 0}, 1, 9, 0.7), tile_grid({1.5, 0}, 1, 9, 0.7));
    CHECK(near(after_move({0.8, -0.7, 1.5, 0}, {0, 10}, shaft).rect.bottom, 10));
    const Blocks tunnel = joined(tile_grid({0, 0.1}, 9, 1, 0.7), tile_grid({0, 1.5}, 9, 1, 0.7));
    CHECK(near(after_move({-0.7, 0.8, 0, 1.5}, {10, 0}, tunnel).rect.right, 10));
}

TEST_CASE("a player that starts inside tiles is out after one step, and push-out's is not") {
    const FlatRun run{tile_grid({0, 100}, 6, 4), {standing_at(42, 136)}, 0, 0, 1};
    const Platformer player = play(run, Technique::Sweep).back();
    CHECK(player.rect == standing_at(42, 100));
    CHECK(player.grounded);
    CHECK(is_in_any(play(run, Technique::PushOut).back().rect, run.blocks));
}

TEST_CASE("the field's sides are walls, far above the field too") {
    const Blocks walls = with_side_walls({}, 640);
    CHECK(near(after_move(standing_at(100, -5000), {1e6, 0}, walls).rect.right, 640));
    CHECK(near(after_move(standing_at(100, -5000), {-1e6, 0}, walls).rect.left, 0));
}
