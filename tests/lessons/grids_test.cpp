#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "lessons/grids/crowd.hpp"
#include "lessons/grids/tilemap.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

// A room of 20 by 20 with tiles strewn about in it, and none at (1, 1).
Tilemap strewn_tiles(Dice& dice) {
    Tilemap map{std::vector(20, std::string(20, '#'))};
    for (int y = 1; y < 19; ++y) {
        for (int x = 1; x < 19; ++x) map.rows[y][x] = dice.whole(0, 7) == 0 ? '#' : '.';
    }
    map.rows[1][1] = '.';
    return map;
}

Blocks every_tile(const Tilemap& map) {
    Blocks tiles;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (map.is_solid({x, y})) tiles.push_back(rect_of({x, y}, tile_width));
        }
    }
    return tiles;
}

RealRect moved_among(const Tilemap& map, RealRect rect, Vec2 move, decltype(step_by_axes) step) {
    Platformer player{rect, {0, move.y}};
    step(player, map, {rect, 1, 0, 0}, {move.x}, 1, {});
    return player.rect;
}

const Tilemap lone_tile{{".....", ".....", ".....", ".....", "....#"}};

}  // namespace

TEST_CASE("x and then y runs over a floor of tiles without catching") {
    const Tilemap floor{{std::string(40, '.'), std::string(40, '#')}};
    const double speed = GENERATE(7.3, 120.0, 290.1);
    Platformer player{{0.1, 0, 12.1, 16}};
    for (int step = 0; step < 120; ++step) {
        step_by_axes(player, floor, {.start = {}, .max_speed = speed}, {1}, 1.0 / 60);
        REQUIRE(player.grounded);
    }
    CHECK(near(player.rect.left, 0.1 + 2 * speed));
}

TEST_CASE("x and then y stays out of tiles at up to a tile a step") {
    Dice dice(1);
    const Tilemap map = strewn_tiles(dice);
    const Blocks tiles = every_tile(map);
    RealRect rect{17.3, 16, 29.3, 32};
    for (int step = 0; step < 500; ++step) {
        rect = moved_among(map, rect, {dice.between(-16, 16), dice.between(-16, 16)}, step_by_axes);
        REQUIRE(
            std::ranges::none_of(tiles, [&](RealRect tile) { return is_embedded(rect, tile); }));
    }
}

TEST_CASE("x and then y lands on a tile whose side the sweep hits") {
    const RealRect start{44, 44, 56, 60};
    CHECK(moved_among(lone_tile, start, {16, 12}, step_by_axes) == RealRect{60, 48, 72, 64});
    CHECK(moved_among(lone_tile, start, {16, 12}, step_by_sweep) == RealRect{52, 56, 64, 72});
}

TEST_CASE("x and then y tunnels at a tile and a player a step, and the sweep does not") {
    const RealRect touching{52, 64, 64, 80};
    CHECK(moved_among(lone_tile, touching, {27.9, 0}, step_by_axes) == touching);
    CHECK(moved_among(lone_tile, touching, {28, 0}, step_by_axes).left == 80);
    CHECK(moved_among(lone_tile, touching, {28, 0}, step_by_sweep) == touching);
}

TEST_CASE("sweeping the nearby tiles is the same as sweeping them all") {
    Dice dice(GENERATE(2, 3));
    const Tilemap map = strewn_tiles(dice);
    const Blocks tiles = every_tile(map);
    const PlatformerSettings settings{.start = {18, 16, 30, 32}, .max_speed = 2400};
    Platformer by_grid{settings.start};
    Platformer by_all = by_grid;
    for (int step = 0; step < 600; ++step) {
        const Input input{.x = dice.between(-1, 1), .jump = dice.whole(0, 5) == 0};
        step_by_sweep(by_grid, map, settings, input, 1.0 / 60);
        platformer_after_05::move_and_slide(by_all, tiles, settings, input, 1.0 / 60);
        REQUIRE(by_grid.rect == by_all.rect);
        REQUIRE(by_grid.grounded == by_all.grounded);
    }
}

TEST_CASE("a raycast through cells hits what a point swept against every tile hits") {
    Dice dice(4);
    const Tilemap map = strewn_tiles(dice);
    const Blocks tiles = every_tile(map);
    for (int ray = 0; ray < 300; ++ray) {
        const Vec2 origin{dice.between(-40, 360), dice.between(-40, 360)};
        if (map.is_solid(cell_at(origin, tile_width))) continue;
        const Vec2 direction = normalize(Vec2{dice.between(-1, 1), dice.between(-1, 1)});
        const double reach = dice.between(0, 200);
        std::optional<Impact> first;
        for (const RealRect& tile : tiles) {
            const auto impact =
                time_of_impact({origin.x, origin.y, origin.x, origin.y}, direction, tile);
            if (impact && impact->time <= (first ? first->time : reach)) first = impact;
        }
        const std::optional<TileHit> hit = raycast_tiles(map, origin, direction, reach);
        REQUIRE(hit.has_value() == first.has_value());
        if (hit && first) CHECK((near(hit->distance, first->time) && hit->normal == first->normal));
    }
}

TEST_CASE("a raycast cannot slip between tiles that meet at a corner, as samples do") {
    const Tilemap diagonal{{".#", "#."}};
    const Vec2 direction = normalize(Vec2{1, 1});
    CHECK(raycast_tiles(diagonal, {8, 8}, direction, 20));
    CHECK(raycast_tiles(diagonal, {24, 24}, -direction, 20));
    CHECK(!sample_tiles(diagonal, {8, 8}, direction, 20, 1));
    CHECK(sample_tiles(diagonal, {8, 8}, {1, 0}, 20, 5) == 10);
}

TEST_CASE("a ray that starts in a tile hits it at once, with no normal") {
    const TileHit hit = raycast_tiles(lone_tile, {70, 70}, {1, 0}, 0).value_or(TileHit{{}, 1});
    CHECK(hit.distance == 0);
    CHECK(hit.normal == Vec2{0});
}

TEST_CASE("a grid finds the very same overlaps, unless its cells are narrower than a disc") {
    Dice dice(5);
    std::vector<Vec2> centres(800);
    for (Vec2& centre : centres) centre = {dice.between(-10, 110), dice.between(-10, 70)};
    const Overlaps all = overlaps_of_all(centres);
    DiscGrid grid;
    for (const double size : {4.0, 33.0, 5.5, 8.0}) {
        grid.fill(centres, {100, 60}, size);
        const Overlaps found = overlaps_in_grid(centres, grid);
        CHECK((found.pairs == all.pairs));
        CHECK(found.tested < all.tested);
    }
    grid.fill(centres, {100, 60}, 3);
    CHECK(overlaps_in_grid(centres, grid).pairs.size() < all.pairs.size());
}

TEST_CASE("two discs that meet head on are parted, and swap velocities") {
    Crowd crowd{{{10, 10}, {13, 10}}, {{5, 1}, {-2, 0}}};
    bounce_pairs(crowd, {{0, 1}});
    CHECK(crowd.centres == std::vector<Vec2>{{9.5, 10}, {13.5, 10}});
    CHECK(crowd.velocities == std::vector<Vec2>{{-2, 1}, {5, 0}});
}
