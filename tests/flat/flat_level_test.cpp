#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "flat/flat_rooms.hpp"

namespace seamless {

namespace {

FlatLevel floor_of_tiles(int count) {
    FlatLevel level;
    for (int i = 0; i < count; ++i) level.add(block({16.0 * i, 0, 16.0 * i + 16, 16}));
    return level;
}

int count_near(const FlatLevel& level, RealRect region, TimeSpan span) {
    int count = 0;
    level.for_each_near(region, span, [&](const FlatPiece&) { ++count; });
    return count;
}

}  // namespace

TEST_CASE("A 2D piece's id is never given to another") {
    FlatLevel level = floor_of_tiles(2);
    level.remove(PieceId{2});
    for (int i = 0; i < 5000; ++i) level.remove(level.add(circle_piece({0, 0}, 1)));
    const PieceId last = level.add({.corners = {{0, 0}, {9, 9}}, .user = 7});
    CHECK((last == PieceId{5003} && level.piece(last).user == 7));
    CHECK((level.size() == 2 && level.pieces().back().id == last));
    for (const PieceId gone : {PieceId{}, PieceId{2}, PieceId{5004}, PieceId{~std::uint64_t{0}}}) {
        CHECK_FALSE(level.contains(gone));
        CHECK_THROWS_AS(level.piece(gone), std::invalid_argument);
        CHECK_THROWS_AS(level.remove(gone), std::invalid_argument);
        CHECK_THROWS_AS(level.place(gone, {0, 0}), std::invalid_argument);
        CHECK_THROWS_AS(level.move_to(gone, {0, 0}), std::invalid_argument);
    }
}

TEST_CASE("A 2D level refuses what makes no sense, and stays as it was") {
    FlatLevel level = floor_of_tiles(1);
    const ConvexPolygon dart{{0, 0}, {10, 5}, {0, 10}, {4, 5}};
    const ConvexPolygon bow_tie{{0, 0}, {9, 0}, {0, 9}, {9, 9}};
    for (const FlatPiece& bad :
         {FlatPiece{}, FlatPiece{dart}, FlatPiece{bow_tie}, circle_piece({0, NAN}, 1),
          circle_piece({0, 0}, -1), block({0, 0, 1, 1}, {{NAN, 0}}),
          block({0, 0, 1, 1}, {{1, 0}, -1})}) {
        CHECK_THROWS_AS(level.add(bad), std::invalid_argument);
    }
    CHECK_THROWS_AS(level.place(PieceId{1}, {NAN, 0}), std::invalid_argument);
    CHECK_THROWS_AS(level.move_to(PieceId{1}, {0, 2e9}), std::invalid_argument);
    CHECK_THROWS_AS(level.advance(-1), std::invalid_argument);
    CHECK((level.size() == 1 && level.time() == 0 && level.centre(PieceId{1}) == Vec2{8, 8}));
    for (const ConvexPolygon& slice : slices_of(dart)) CHECK_NOTHROW(level.add({slice}));
}

TEST_CASE("A 2D piece glides to its goal in the next step that is not a pause, and stops") {
    FlatLevel level = floor_of_tiles(1);
    const PieceId id{1};
    level.move_to(id, {108, 8});
    level.advance(0);
    CHECK(level.centre(id) == Vec2{8, 8});
    level.advance(0.5);
    CHECK((level.centre(id) == Vec2{108, 8} && level.piece(id).motion.velocity == Vec2{200, 0}));
    CHECK(count_near(level, {50, 0, 51, 1}, {0, 0.5}) == 1);
    CHECK(count_near(level, {50, 0, 51, 1}, {0.5, 0.5}) == 0);
    level.advance(0.5);
    CHECK(level.piece(id).motion == FlatMotion{});
    CHECK(level.piece(id).corners == polygon_of({100, 0, 116, 16}));
}

TEST_CASE("A 2D piece keeps its shape exactly, however often it is placed") {
    FlatLevel level = floor_of_tiles(1);
    for (int i = 0; i < 1000; ++i) level.place(PieceId{1}, {1e5 * std::sin(i), i / 7.0});
    level.place(PieceId{1}, {8, 8});
    CHECK(level.piece(PieceId{1}).corners == polygon_of({0, 0, 16, 16}));
}

TEST_CASE("A 2D piece that turns back within a span is found at the end of its trip") {
    const FlatLevel level({block({0, 0, 2, 2}, {{100, 0}, 2})});
    CHECK(count_near(level, {99, 0, 100, 1}, {0.5, 1.5}) == 1);
    CHECK(count_near(level, {99, 0, 100, 1}, {1.5, 2.5}) == 0);
    CHECK(count_near(level, {0, 0, 1, 1}, {0.5, 2.5}) == 1);
}

TEST_CASE("A copy of a 2D level shares every piece that neither has changed") {
    FlatLevel level = floor_of_tiles(5000);
    const FlatLevel saved = level;
    level.remove(PieceId{1});
    level.place(PieceId{2}, {0, -100});
    level.advance(1);
    CHECK(&level.piece(PieceId{3}) == &saved.piece(PieceId{3}));
    CHECK((saved.time() == 0 && count_near(saved, {1, 1, 30, 2}, {}) == 2));
    CHECK(count_near(level, {1, 1, 30, 2}, {1, 1}) == 0);
}

TEST_CASE("A heap of 2D pieces in one place can be found and taken apart") {
    FlatLevel level(std::vector(100, block({0, 0, 8, 8})));
    level.add(block({50, 0, 58, 8}));
    for (std::uint64_t id = 1; id <= 100; ++id) {
        CHECK(find_overlaps(level, RealRect{1, 1, 2, 2}).size() == 101 - id);
        CHECK(cast_ray(level, {-9, 4}, {99, 4}).value().piece == PieceId{id});
        level.remove(PieceId{id});
    }
    CHECK(cast_ray(level, {-9, 4}, {99, 4}).value().distance == 59);
}

TEST_CASE("A 2D search sees a drifting piece only while it is near, with or without advance") {
    std::vector<FlatPiece> pieces;
    pieces.reserve(1000);
    for (int i = 0; i < 1000; ++i) {
        pieces.push_back(block({200 + 64.0 * i, -20, 232 + 64.0 * i, -10}, {{-20 - 0.04 * i, 0}}));
    }
    FlatLevel level(pieces);
    const RealRect hero{0, -16, 12, 0};
    for (int step = 0; step < 40; ++step) {
        const double time = 7.0 * step;
        const auto is_near = [&](const FlatPiece& piece) {
            const Vec2 offset = offset_at(piece.motion, time);
            return bounds_overlap(hero, moved_by(rect_round(piece.corners), offset));
        };
        CHECK(count_near(level, hero, {time, time}) == std::ranges::count_if(pieces, is_near));
        level.advance(3);
    }
}

TEST_CASE("A drifting 2D piece that is on no layer can still be removed, long afterwards") {
    FlatLevel level;
    for (int i = 0; i < 50; ++i) {
        level.add({.corners = {{9.0 * i, 0}}, .motion = {{50.0 - 3 * i, 40}}, .layers = 0});
    }
    level.advance(100);
    for (const FlatPiece& piece : level.pieces()) level.remove(piece.id);
    CHECK(level.size() == 0);
}

TEST_CASE("A 2D search along a way ends where its visitor shortens it") {
    const FlatLevel level = floor_of_tiles(5000);
    double reach = 1e6;
    int visits = 0;
    level.for_each_along({-40, 8, -40, 8}, {1, 0}, reach, {}, [&](const FlatPiece& piece) {
        reach = std::min(reach, piece.bounds.left + 40);
        ++visits;
    });
    CHECK((reach == 40 && visits == 1));
}

}  // namespace seamless
