// The top-down move, among still pieces and moving ones.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <functional>
#include <numbers>

#include "flat/flat_rooms.hpp"

using namespace seamless;
using Catch::Matchers::WithinAbs;

namespace {

// 12 pixels across.
FlatActor seen_from_above(Vec2 centre, bool is_round) {
    return {
        .rect = moved_by(RealRect{-6, -6, 6, 6}, centre), .top_down = true, .is_round = is_round};
}

// Returns where the actor ends.
Vec2 hold_course(FlatActor& actor, FlatLevel& level, Vec2 velocity, double seconds, int hz = 60,
                 const std::function<void(const FlatMoved&)>& watch = {}) {
    for (long step = std::lround(seconds * hz); step > 0; --step) {
        level.advance(1.0 / hz);
        actor.velocity = velocity;
        const FlatMoved moved = move_flat(actor, level);
        if (actor.body != PieceId{}) level.place(actor.body, centre_of(actor.rect));
        if (watch) watch(moved);
    }
    return centre_of(actor.rect);
}

Vec2 rotated_by_degrees(Vec2 v, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return std::cos(angle) * v + std::sin(angle) * Vec2{-v.y, v.x};
}

FlatLevel mapped_level(std::vector<FlatPiece> pieces, const std::function<Vec2(Vec2)>& map) {
    for (FlatPiece& piece : pieces) {
        for (Vec2& corner : piece.corners) corner = map(corner);
    }
    return FlatLevel(pieces);
}

// Tiles along the x axis, and below it.
std::vector<FlatPiece> row_of_tiles() {
    std::vector<FlatPiece> tiles;
    for (int i = -20; i < 20; ++i)
        tiles.push_back(block(moved_by(RealRect{0, 0, 16, 16}, {16 * i, 0})));
    return tiles;
}

}  // namespace

TEST_CASE("a top-down actor keeps the part of its velocity that is along a wall, at any angle") {
    const bool is_round = GENERATE(false, true);
    const double degrees = GENERATE(0, 17, 45, 90, 135, 180, 225, 270, 315);
    const double forwards = GENERATE(-80, 80);
    const auto rotated = [&](Vec2 v) { return rotated_by_degrees(v, degrees); };
    FlatLevel level = mapped_level(row_of_tiles(), rotated);
    FlatActor actor = seen_from_above(rotated({0, -10}), is_round);
    const Vec2 start = hold_course(actor, level, rotated({0, 60}), 0.5);
    const Vec2 end = hold_course(actor, level, rotated({forwards, 60}), 1, 60, [&](auto& moved) {
        REQUIRE_FALSE(moved.walls.empty());
        for (const FlatSurface& wall : moved.walls) {
            CHECK(distance(wall.normal, rotated({0, -1})) < 1e-9);
            CHECK_THAT(dot(wall.point, wall.normal), WithinAbs(0, 1e-6));
        }
        CHECK(moved.ceilings.empty());
    });
    CHECK(distance(end - start, rotated({forwards, 0})) < 1e-6);
    CHECK(distance(actor.velocity, rotated({forwards, 0})) < 1e-6);
    CHECK_FALSE(actor.grounded);
}

TEST_CASE("a top-down run is the same when its room is rotated or mirrored") {
    const bool is_round = GENERATE(false, true);
    const double degrees = GENERATE(0, 90, 180, 270) + (is_round ? 31 : 0);
    const double mirror = GENERATE(-1, 1);
    const auto map = [&](Vec2 v) { return rotated_by_degrees({mirror * v.x, v.y}, degrees); };
    const std::vector<FlatPiece> room{block({-80, -80, 80, -64}),
                                      block({-80, 64, 80, 80}),
                                      block({-80, -64, -64, 64}),
                                      block({64, -64, 80, 64}),
                                      block({16, 16, 32, 32}),
                                      circle_piece({-30, 25}, 12),
                                      {{{10, -64}, {64, -64}, {64, -10}}},
                                      {{{-50, -20}, {-20, -45}}}};
    FlatLevel level(room);
    FlatLevel its_level = mapped_level(room, map);
    FlatActor actor = seen_from_above({0, 0}, is_round);
    FlatActor twin = actor;
    int bumps = 0;
    // The first leg is head on at a corner, where neither side is the better.
    for (const Vec2 way :
         {Vec2{1, 1}, {0, -1}, {1, 0}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {0, 1}}) {
        const Vec2 end = hold_course(actor, level, 100.0 * way, 1, 60,
                                     [&](auto& moved) { bumps += !moved.walls.empty(); });
        CHECK(distance(map(end), hold_course(twin, its_level, map(100.0 * way), 1)) < 1e-6);
    }
    CHECK(bumps > 100);
}

TEST_CASE("a circle goes round a corner by the same path at any step rate") {
    const auto end_at = [](int hz) {
        FlatLevel level({block({0, 0, 32, 32})});
        FlatActor actor = seen_from_above({-20, -2}, true);
        return hold_course(actor, level, {100, 0}, 0.5, hz);
    };
    CHECK_THAT(end_at(60).y, WithinAbs(-6, 1e-5));
    CHECK(distance(end_at(10), end_at(1000)) < 0.01);
}

TEST_CASE("a top-down actor comes to rest in a narrow corner") {
    FlatLevel level({{{{0, -30}, {200, 0}}}, {{{0, 30}, {200, 0}}}});
    FlatActor actor = seen_from_above({20, 0}, GENERATE(false, true));
    const Vec2 rest = hold_course(actor, level, {300, 20}, 1);
    CHECK(rest.x > 150);
    CHECK(distance(hold_course(actor, level, {300, 20}, 1), rest) < 1e-9);
    CHECK(actor.velocity == Vec2{0});
}

TEST_CASE("a top-down box finds a doorway that it just fits") {
    FlatLevel level({block({-100, 0, 0, 16}), block({12, 0, 100, 16})});
    FlatActor actor = seen_from_above({GENERATE(-30, 42), -6}, false);
    const double across = actor.rect.left < 0 ? 100 : -100;
    CHECK(hold_course(actor, level, {across, 100}, 1).y > 22);
}

TEST_CASE("a fast top-down actor stops at a wall with no thickness, and ignores planks") {
    FlatLevel level({{polygon_of({100, -50, 104, 50}), true}, {{{500, -50}, {500, 50}}}});
    FlatActor actor = seen_from_above({0, 0}, GENERATE(false, true));
    CHECK(distance(hold_course(actor, level, {1e6, 0}, 0.1), {494, 0}) < 1e-6);
}

TEST_CASE("a press pushes a top-down actor to a thin wall, crushes it there, and lets it go") {
    const int hz = GENERATE(10, 60, 1000);
    FlatLevel level({{{{100, -200}, {100, 200}}}, block({-40, -50, 0, 50}, {{100, 0}, 2.4})});
    FlatActor actor = seen_from_above({30, 0}, GENERATE(false, true));
    CHECK(distance(hold_course(actor, level, {0, 0}, 0.8, hz), {86, 0}) < 1e-6);
    CHECK_FALSE(actor.crushed);
    CHECK(actor.velocity == Vec2{0});

    CHECK(distance(hold_course(actor, level, {0, 0}, 0.1, hz), {94, 0}) < 1e-6);
    CHECK(actor.crushed);
    hold_course(actor, level, {0, 0}, 0.6, hz, [&](auto& moved) { CHECK(moved.crushed); });

    CHECK(distance(hold_course(actor, level, {0, 0}, 0.5, hz), {94, 0}) < 1e-6);
    CHECK_FALSE(actor.crushed);
}

TEST_CASE("a slanted press squeezes a top-down actor out, at any step rate") {
    FlatLevel level(
        {block({0, -200, 16, 200}), {{{-20, -40}, {-100, 40}, {-100, -40}}, false, {{40, 0}}}});
    FlatActor actor = seen_from_above({-6, -20}, false);
    const Vec2 end = hold_course(actor, level, {0, 0}, 1, GENERATE(5, 60, 1000),
                                 [](auto& moved) { CHECK_FALSE(moved.crushed); });
    CHECK(distance(end, {-6, -2}) < 1e-6);
}

TEST_CASE("a top-down actor follows a block that draws away, past a seam that it meets head on") {
    FlatLevel level({block({-100, 0, 6, 16}),
                     {{{6, 0}, {22, 16}, {-10, 16}}},
                     block({6, -50, 40, -1}, {{30, 0}})});
    FlatActor actor = seen_from_above({0, -6}, false);
    CHECK(distance(hold_course(actor, level, {60, 60}, 0.1, 10), {3, -6}) < 1e-6);
}

TEST_CASE("a circle passes between a wall and a pillar that it just fits, and goes round it") {
    FlatLevel level({block({-100, -16, 100, 0}), circle_piece({0, 32}, 20)});
    FlatActor actor = seen_from_above({-15, 6}, true);
    const Vec2 end = hold_course(actor, level, {100, 30}, 0.3, GENERATE(10, 240));
    CHECK(end.x > 10);
    CHECK(end.y > 8);
}

TEST_CASE("a top-down actor that is put inside the solid takes the shortest way out") {
    FlatLevel level(row_of_tiles());
    FlatActor actor = seen_from_above({16, 12}, GENERATE(false, true));
    CHECK(distance(hold_course(actor, level, {0, 0}, 0.1), {16, 22}) < 1e-5);
    CHECK_FALSE(actor.crushed);
}

TEST_CASE("another actor's body blocks a top-down actor, and is named") {
    FlatLevel level;
    const PieceId other = level.add(body_of(seen_from_above({50, 0}, GENERATE(false, true))));
    FlatActor actor = seen_from_above({0, 0}, GENERATE(false, true));
    actor.body = level.add(body_of(actor));
    PieceId met{};
    const Vec2 end = hold_course(actor, level, {100, 0}, 1, 60, [&](auto& moved) {
        if (!moved.walls.empty()) met = moved.walls.front().piece;
    });
    CHECK(distance(end, {38, 0}) < 1e-6);
    CHECK(met == other);

    actor.blocked_by = solid_layer;
    CHECK(distance(hold_course(actor, level, {100, 0}, 1), {138, 0}) < 1e-6);
}

TEST_CASE("a heap of actors that nudge each other spreads out, and none is pushed into a wall") {
    FlatLevel level(row_of_tiles());
    std::vector<FlatActor> heap(12, seen_from_above({0, -6}, GENERATE(false, true)));
    for (FlatActor& actor : heap) {
        actor.nudge_speed = 60;
        actor.body = level.add(body_of(actor));
    }
    for (int step = 0; step < 240; ++step) {
        level.advance(flat_dt);
        for (FlatActor& actor : heap) {
            const Vec2 before = centre_of(actor.rect);
            move_flat(actor, level);
            level.place(actor.body, centre_of(actor.rect));
            REQUIRE(distance(before, centre_of(actor.rect)) < 60 * flat_dt + 1e-9);
            REQUIRE(actor.rect.bottom < 1e-6);
        }
    }
    for (const FlatActor& a : heap) {
        for (const FlatActor& b : heap) {
            if (a.body != b.body) CHECK(gap_to(shape_of(a), level.piece(b.body)).width > -0.01);
        }
    }
}

TEST_CASE("a sensor is entered once and left once, however fast the actor goes") {
    FlatLevel level;
    const PieceId sensor =
        level.add({.corners = polygon_of({40, -10, 41, 10}), .layers = sensor_layer});
    FlatActor actor = seen_from_above({0, 0}, false);
    actor.top_down = GENERATE(false, true);
    std::vector<PieceId> entered;
    std::vector<PieceId> left;
    hold_course(actor, level, {GENERATE(60, 6000), 0}, 1, 60, [&](const FlatMoved& moved) {
        entered.insert(entered.end(), moved.entered.begin(), moved.entered.end());
        left.insert(left.end(), moved.left.begin(), moved.left.end());
        CHECK(actor.sensors.size() == entered.size() - left.size());
    });
    CHECK(entered == std::vector{sensor});
    CHECK(left == std::vector{sensor});
}

TEST_CASE("a sensor that sweeps over an actor is felt, and one that is removed is left") {
    FlatLevel level;
    FlatPiece beam = circle_piece({-100, 0}, 2);
    beam.layers = sensor_layer;
    const PieceId id = level.add(beam);
    FlatActor actor = seen_from_above({0, 0}, true);
    const auto step = [&] {
        level.advance(flat_dt);
        return move_flat(actor, level);
    };
    level.move_to(id, {100, 0});
    const FlatMoved crossed = step();
    CHECK(crossed.entered == std::vector{id});
    CHECK(crossed.left == std::vector{id});

    level.place(id, {0, 0});
    CHECK(step().entered == std::vector{id});
    CHECK(step().entered.empty());
    level.remove(id);
    CHECK(step().left == std::vector{id});
}
