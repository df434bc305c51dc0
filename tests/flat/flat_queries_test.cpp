#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <stdexcept>

#include "flat/flat_rooms.hpp"
#include "support/dice.hpp"

namespace seamless {

namespace {

bool is_at(Vec2 a, Vec2 b) {
    return distance(a, b) < 1e-5;
}

Vec2 any_vec2(Dice& dice, double reach) {
    return {dice.between(-reach, reach), dice.between(-reach, reach)};
}

std::optional<FlatHit> cast_shape(const FlatLevel& level, const FlatShape& shape, Vec2 motion,
                                  Filter filter = {}) {
    const Vec2 from = centre_of(shape.core);
    if (size_of(shape.core).x > 0) return cast_box(level, shape.core, from + motion, filter);
    if (shape.rounding > 0)
        return cast_circle(level, {from, shape.rounding}, from + motion, filter);
    return cast_ray(level, from, from + motion, filter);
}

// The widest gap on every axis that could matter: across each pair of corners, and along it.
Gap2 oracle_gap(const FlatShape& shape, const FlatPiece& piece) {
    const ConvexPolygon mine = polygon_of(shape.core);
    ConvexPolygon all = piece.corners;
    all.insert(all.end(), mine.begin(), mine.end());
    Gap2 widest{{}, -std::numeric_limits<double>::infinity()};
    for (const Vec2 a : all) {
        for (const Vec2 b : piece.corners) {
            const Vec2 along = a == b ? Vec2{1, 0} : normalize(a - b);
            const Vec2 across{along.y, -along.x};
            for (const Vec2 axis : {along, -along, across, -across}) {
                const double gap = shadow_of(mine, axis).low - shadow_of(piece.corners, axis).high;
                widest = wider(widest, {axis, gap});
            }
        }
    }
    return {widest.normal, widest.width - shape.rounding - piece.rounding};
}

// Steps to where the gap would close if the piece were flat, which is never too far.
std::optional<FlatHit> oracle_cast(const FlatShape& shape, Vec2 motion, const FlatPiece& piece) {
    const RealRect passed = swept_by(bounds_of(shape), motion);
    if (!bounds_overlap(passed, widened(rect_round(piece.corners), piece.rounding))) return {};
    const Vec2 way = normalize(motion);
    Vec2 normal = -way;
    for (double far = 0; far <= length(motion);) {
        const Gap2 gap = oracle_gap(moved_by(shape, far * way), piece);
        if (gap.width < 1e-9) return FlatHit{{piece.id, {}, normal}, far};
        if (dot(gap.normal, way) >= 0) break;
        far -= gap.width / dot(gap.normal, way);
        normal = gap.normal;
    }
    return std::nullopt;
}

// A level, and a plain list that has had the same done to it.
struct MirroredLevel {
    FlatLevel level;
    std::map<PieceId, FlatPiece> list;
    std::map<PieceId, Vec2> goals;

    FlatPiece posed(PieceId id) const {
        FlatPiece piece = list.at(id);
        for (Vec2& corner : piece.corners) corner += offset_at(piece.motion, level.time());
        piece.motion = {};
        return piece;
    }

    void put(PieceId id, Vec2 centre) {
        FlatPiece& piece = list[id] = posed(id);
        const Vec2 shift = centre - centre_of(rect_round(piece.corners));
        for (Vec2& corner : piece.corners) corner += shift;
    }

    void add(Dice& dice) {
        FlatPiece piece{.corners = {}, .layers = static_cast<Layers>(dice.whole(1, 3))};
        const Vec2 centre = any_vec2(dice, 600);
        const double size = dice.whole(0, 40) == 0 ? 300 : dice.between(2, 30);
        const int count = dice.whole(1, 5);
        const double turn = (dice.whole(0, 1) == 0 ? 2 : -2) * std::numbers::pi / count;
        const double first = dice.between(0, 7);
        for (int i = 0; i < count; ++i) {
            const double angle = first + i * turn;
            piece.corners.push_back(centre + size * Vec2{std::cos(angle), std::sin(angle)});
        }
        if (count == 4)
            piece.corners = polygon_of(swept_by(moved_by(RealRect{}, centre), {size, 9}));
        if (count == 1 || dice.whole(0, 5) == 0) piece.rounding = dice.between(1, 20);
        if (dice.whole(0, 2) == 0) piece.motion = {any_vec2(dice, 30), dice.whole(0, 2) * 1.5};
        piece.id = level.add(piece);
        piece.motion.since = level.time();
        list[piece.id] = piece;
    }

    void change(Dice& dice) {
        const int last = static_cast<int>(list.size()) - 1;
        const PieceId id = std::next(list.begin(), dice.whole(0, last))->first;
        const Vec2 centre = level.centre(id) + any_vec2(dice, dice.whole(0, 1) == 0 ? 3 : 200);
        goals.erase(id);
        if (const int kind = dice.whole(0, 2); kind == 0) {
            level.remove(id);
            list.erase(id);
            add(dice);
        } else if (kind == 1) {
            level.place(id, centre);
            put(id, centre);
        } else {
            level.move_to(id, centre);
            goals[id] = centre;
        }
    }

    void advance(double dt) {
        level.advance(dt);
        for (const auto& [id, centre] : std::exchange(goals, {})) put(id, centre);
    }

    std::vector<FlatPiece> admitted(Filter filter) const {
        std::vector<FlatPiece> pieces;
        for (const auto& [id, piece] : list) {
            if (admits(filter, piece)) pieces.push_back(posed(id));
        }
        return pieces;
    }
};

void check_cast(const MirroredLevel& world, const FlatShape& shape, Vec2 motion, Filter filter) {
    std::optional<FlatHit> first;
    for (const FlatPiece& piece : world.admitted(filter)) {
        const auto hit = oracle_cast(shape, motion, piece);
        if (hit && (!first || hit->distance < first->distance)) first = hit;
    }
    const auto hit = cast_shape(world.level, shape, motion, filter);
    REQUIRE(hit.has_value() == first.has_value());
    if (!hit || !first) return;
    CHECK(std::abs(hit->distance - first->distance) < 1e-5);
    CHECK(distance(hit->normal, first->normal) < 1e-3);
    CHECK(hit->piece == first->piece);
    if (hit->distance == 0) return;
    const FlatShape there = moved_by(shape, hit->distance * normalize(motion));
    CHECK(std::abs(oracle_gap(shape_of(Disc{hit->point}), world.posed(hit->piece)).width) < 1e-5);
    CHECK(oracle_gap(shape_of(Disc{hit->point}), piece_of(there)).width < 1e-5);
}

void check_overlaps(const MirroredLevel& world, const FlatShape& shape, Filter filter) {
    const Disc circle{centre_of(shape.core), shape.rounding};
    const auto hits = shape.rounding > 0 ? find_overlaps(world.level, circle, filter)
                                         : find_overlaps(world.level, shape.core, filter);
    auto hit = hits.begin();
    for (const FlatPiece& piece : world.admitted(filter)) {
        const RealRect room = widened(rect_round(piece.corners), piece.rounding);
        if (!bounds_overlap(room, bounds_of(shape)) || oracle_gap(shape, piece).width > 0) continue;
        REQUIRE((hit != hits.end() && hit->piece == piece.id));
        const FlatShape out = moved_by(shape, -hit->distance * hit->normal);
        CHECK(oracle_gap(out, piece).width > -1e-5);
        if (hits.size() == 1)
            CHECK(std::abs(oracle_gap(shape, piece).width - hit->distance) < 1e-5);
        ++hit;
    }
    CHECK(hit == hits.end());
}

// Squares and half squares of 16 pixels. Each may be cut into a fan of triangles.
FlatLevel tiled_level(std::uint64_t seed, bool is_cut) {
    Dice dice(seed);
    FlatLevel level;
    for (int cell = 0; cell < 100; ++cell) {
        const int row = cell / 10;
        ConvexPolygon tile =
            polygon_of(moved_by(RealRect{0, 0, 16, 16}, 16.0 * Vec2(cell % 10, row)));
        const int kind = dice.whole(0, 23);
        if (kind > 8) continue;
        if (kind < 4) tile.erase(tile.begin() + kind);
        if (!is_cut) level.add({tile});
        const Vec2 hub = (tile[0] + tile[1] + 2.0 * tile[2]) / 4.0;
        for (std::size_t i = 0; is_cut && i < tile.size(); ++i) {
            const Vec2 next = tile[(i + 1) % tile.size()];
            level.add({{hub, tile[i], (tile[i] + next) / 2.0}});
            level.add({{hub, next, (tile[i] + next) / 2.0}});
        }
    }
    return level;
}

}  // namespace

TEST_CASE("Every 2D query agrees with brute force, in a level that changes and in its old copies") {
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    Dice dice(seed);
    MirroredLevel world;
    for (int i = 0; i < 200; ++i) world.add(dice);
    MirroredLevel saved = world;
    for (int step = 0; step < 150; ++step) {
        if (step % 20 == 0) saved = world;
        if (step % 50 == 49) std::swap(saved, world);
        for (int i = 0; i < 4; ++i) world.change(dice);
        world.advance(dice.between(0.01, 0.3));
        for (const MirroredLevel* each : {&world, &saved}) {
            const Disc circle{any_vec2(dice, 600), step % 3 == 0 ? 0 : dice.between(1, 40)};
            FlatShape shape = shape_of(circle);
            if (step % 3 == 1) shape = {swept_by(bounds_of(shape), any_vec2(dice, 30))};
            const Filter filter{static_cast<Layers>(dice.whole(1, 3)), each->list.begin()->first};
            CAPTURE(step);
            check_cast(*each, shape, any_vec2(dice, 500), filter);
            check_overlaps(*each, shape, filter);
        }
    }
    CHECK(world.level.size() == world.list.size());
}

TEST_CASE("A 2D cast cannot tell how the solid is cut, even when aimed at seams and corners") {
    const int seed = GENERATE(range(0, 8));
    const FlatLevel whole = tiled_level(seed, false);
    const FlatLevel cut = tiled_level(seed, true);
    Dice dice(seed);
    for (int i = 0; i < 1500; ++i) {
        const Vec2 from = 8.0 * Vec2{dice.whole(-1, 21), dice.whole(-1, 21)};
        const Vec2 motion = 24.0 * Vec2{dice.whole(-3, 3), dice.whole(-3, 3)};
        FlatShape shape = shape_of(Disc{from, i % 3 == 0 ? 0.0 : 4 * dice.whole(1, 2)});
        if (i % 3 == 1) shape = {bounds_of(shape)};
        CAPTURE(seed, i % 3, from.x, from.y, motion.x, motion.y, size_of(bounds_of(shape)).x);
        const auto a = cast_shape(whole, shape, motion);
        const auto b = cast_shape(cut, shape, motion);
        REQUIRE(a.has_value() == b.has_value());
        if (!a || !b) continue;
        CAPTURE(a->distance, b->distance, a->normal.x, a->normal.y, b->normal.x, b->normal.y);
        CAPTURE(a->point.x, a->point.y, b->point.x, b->point.y);
        REQUIRE((std::abs(a->distance - b->distance) < 1e-5 && is_at(a->normal, b->normal)));
        REQUIRE(is_at(a->point, b->point));
        REQUIRE((whole.contains(a->piece) && cut.contains(b->piece)));
    }
}

TEST_CASE("A 2D cast meets the floor, and never the sides of its tiles") {
    const FlatLevel level({block({0, 0, 16, 16}), block({16, 0, 32, 16}), block({32, 0, 48, 16})});
    for (const double slant : {-40, -10, 0, 10, 40}) {
        const Vec2 way{slant, 10};
        for (const FlatShape shape : {shape_of(Disc{{16, 0}}), shape_of(Disc{{16, -4}, 4}),
                                      FlatShape{{8, -8, 16, 0}}, FlatShape{{16, -8, 24, 0}}}) {
            const FlatHit hit = cast_shape(level, moved_by(shape, -way), 2.0 * way).value();
            CHECK(is_at(hit.normal, {0, -1}));
            CHECK(is_at(hit.point, {centre_of(shape.core).x, 0}));
            CHECK(snapped(hit.distance - length(way)) == 0);
            CHECK_FALSE(cast_shape(level, shape, {slant, 0}));
            CHECK_FALSE(cast_shape(level, shape, -way));
        }
    }
    const FlatHit in_seam = cast_ray(level, {16, 8}, {16, -50}).value();
    CHECK((in_seam.distance == 0 && in_seam.normal == Vec2{0, 1}));
}

TEST_CASE("A 2D ray stops between tiles that meet at a corner, and passes one corner alone") {
    FlatLevel level({block({0, 0, 16, 16}), block({16, 16, 32, 32})});
    CHECK(is_at(cast_ray(level, {0, 32}, {32, 0}).value().point, {16, 16}));
    level.remove(PieceId{2});
    CHECK_FALSE(cast_ray(level, {0, 32}, {32, 0}));
}

TEST_CASE("A 2D ray cannot slip along the seams of a rotated wall, far from the origin") {
    const double angle = GENERATE(0.0, 0.3, 1.0, 2.5, 4.0);
    const Vec2 along{std::cos(angle), std::sin(angle)};
    const Vec2 out{along.y, -along.x};
    const auto at = [&](double x, double y) { return Vec2{1e6, -3e5} + x * along + y * out; };
    FlatLevel level;
    for (int i = 0; i < 40; ++i) {
        const double x = 7.3 * i;
        level.add({{at(x, 0), at(x + 7.3, 0), at(x + 7.3, -5), at(x, -5)}});
    }
    for (int i = 1; i < 40; ++i) {
        for (const double slant : {0.0, 1e-7, -1e-5, 30.0}) {
            const Vec2 from = at(7.3 * i - slant, 50);
            const FlatHit hit = cast_ray(level, from, at(7.3 * i + slant, -50)).value();
            CHECK((is_at(hit.point, at(7.3 * i, 0)) && is_at(hit.normal, out)));
        }
    }
}

TEST_CASE("A box that glides along the floor meets a ramp's slope, and not its toe") {
    const FlatLevel level({block({-50, 0, 50, 16}), {{{0, 0}, {30, -40}, {30, 0}}}});
    const FlatHit hit = cast_box(level, {-30, -10, -20, 0}, {40, -5}).value();
    CHECK((hit.piece == PieceId{2} && is_at(hit.normal, {-0.8, -0.6}) && is_at(hit.point, {0, 0})));
}

TEST_CASE("An overlap that reaches just over a seam has the floor's normal for both tiles") {
    const FlatLevel level({block({0, 0, 16, 16}), block({16, 0, 32, 16})});
    for (const auto& hits :
         {find_overlaps(level, RealRect{7, -7, 17, 3}), find_overlaps(level, Disc{{13, -2}, 5})}) {
        REQUIRE(hits.size() == 2);
        for (const FlatHit& hit : hits) {
            CHECK((is_at(hit.normal, {0, -1}) && hit.distance == -3 && hit.point.y == 0));
        }
    }
}

TEST_CASE("A circle in the solid takes the shortest way out, however the solid is cut") {
    const FlatLevel whole = tiled_level(3, false);
    const FlatLevel cut = tiled_level(3, true);
    Dice dice(1);
    for (int i = 0; i < 100; ++i) {
        const RealRect at = moved_by(RealRect{}, 80.0 + any_vec2(dice, 80));
        const double radius = dice.between(3, 8);
        const Vec2 way = way_out_of(at, {whole}, radius);
        CAPTURE(i, length(way));
        CHECK(is_at(way, way_out_of(at, {cut}, radius)));
        CHECK(FlatView{whole}.piece_round(moved_by(at, way), radius) == nullptr);
        for (int tries = 0; tries < 200; ++tries) {
            const Vec2 other = any_vec2(dice, length(way));
            if (length(other) >= length(way)) continue;
            REQUIRE(FlatView{whole}.piece_round(moved_by(at, other), radius) != nullptr);
        }
    }
}

TEST_CASE("A 2D query refuses what makes no sense") {
    const FlatLevel level;
    CHECK_THROWS_AS(cast_ray(level, {NAN, 0}, {0, 0}), std::invalid_argument);
    CHECK_THROWS_AS(cast_ray(level, {0, 0}, {2e9, 0}), std::invalid_argument);
    CHECK_THROWS_AS(cast_box(level, {0, 0, 0, 8}, {9, 9}), std::invalid_argument);
    CHECK_THROWS_AS(cast_circle(level, {{0, 0}, 0}, {9, 9}), std::invalid_argument);
    CHECK_THROWS_AS(find_overlaps(level, RealRect{8, 0, 0, 8}), std::invalid_argument);
    CHECK_THROWS_AS(find_overlaps(level, Disc{{0, 0}, -1}), std::invalid_argument);
}

}  // namespace seamless
