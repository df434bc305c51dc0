// The promise about seams, in 2D: the same solid, cut anyhow, gives the same run.

#include <catch2/catch_test_macros.hpp>

#include <cmath>
#include <utility>

#include "flat/flat_rooms.hpp"
#include "hunt/flat_hunt.hpp"
#include "support/dice.hpp"

using namespace seamless;

namespace {

// Half of the rooms keep to a grid, as a tile map does, which makes corners meet exactly.
std::vector<FlatPiece> random_flat_room(Dice& dice, bool on_grid) {
    const auto length = [&](int low, int high) {
        return 8 * (on_grid ? dice.whole(low, high) : dice.between(low, high));
    };
    std::vector<FlatPiece> pieces{block({-200, -400, -160, 100}), block({160, -400, 200, 100})};
    Outline land{{160, 100}, {-160, 100}, {-160, 0}};
    while (land.back().x < 160) land.emplace_back(land.back().x + length(1, 5), length(-3, 2));
    land[0].x = land.back().x;
    for (const ConvexPolygon& slice : slices_of(land)) pieces.push_back({slice});

    for (int i = 0; i < 9; ++i) {
        const Vec2 at{length(-18, 14), length(-12, 0)};
        FlatPiece piece = block({at.x, at.y, at.x + length(2, 7), at.y + length(1, 3)});
        if (i % 3 == 1) piece.one_way = true;
        if (i % 3 == 2) piece.corners.erase(piece.corners.begin() + dice.whole(0, 3));
        if (i >= 6) piece.motion = {{length(-8, 8), length(-6, 6)}, length(1, 4) / 8};
        pieces.push_back(piece);
    }
    return pieces;
}

// A plank is cut only from top to bottom, since a cut across it would make a second plank.
std::vector<FlatPiece> cut_up(std::vector<FlatPiece> pieces, Dice& dice, bool on_grid) {
    for (int round = 0; round < 3; ++round) {
        for (const FlatPiece& piece : std::exchange(pieces, {})) {
            const RealRect rect = rect_round(piece.corners);
            Vec2 point{dice.between(rect.left, rect.right), dice.between(rect.top, rect.bottom)};
            if (on_grid) point = 4.0 * glm::round(point / 4.0);
            Vec2 normal{dice.whole(-2, 2), dice.whole(0, 2)};
            if (piece.one_way || normal == Vec2{0}) normal = {1, 0};
            for (const Vec2 side : {normal, -normal}) {
                const ConvexPolygon part = part_behind(piece.corners, point, side);
                if (part.size() >= 3) pieces.push_back({part, piece.one_way, piece.motion});
            }
        }
    }
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        std::swap(pieces[i], pieces[dice.whole(0, static_cast<int>(i))]);
    }
    return pieces;
}

struct TwinTally {
    int on_planks = 0;
    int on_slopes = 0;
    int carried = 0;
};

void run_twins(int seed, TwinTally& tally) {
    Dice dice(seed);
    const bool on_grid = seed % 2 == 0;
    const std::vector<FlatPiece> pieces = random_flat_room(dice, on_grid);
    const FlatLevel whole(pieces);
    const FlatLevel cut(cut_up(pieces, dice, on_grid));

    FlatActor actor = actor_at(4 * dice.whole(-35, 30), 4 * dice.whole(-30, 5));
    actor.corner_reach = seed % 3 == 0 ? 4 : 0;
    FlatActor twin = actor;
    const double dt = seed % 7 == 0 ? 1.0 / 240 : flat_dt;
    double speed = 0;
    for (int step = 0; step < 240; ++step) {
        if (step % 20 == 0) speed = dice.whole(-1, 1) * (seed % 5 == 0 ? 600 : 120);
        const int press = dice.whole(0, 30);
        const FlatActor before = actor;
        for (const auto& [each, level] : {std::pair{&actor, &whole}, {&twin, &cut}}) {
            each->drops = press == 0 && each->on_plank;
            each->velocity = {speed,
                              press == 1 && each->grounded ? -480 : each->velocity.y + 1800 * dt};
            move_flat(*each, *level, step * dt, dt);
        }
        const double apart =
            std::hypot(actor.rect.left - twin.rect.left, actor.rect.top - twin.rect.top);
        const bool is_inside = FlatView{whole, step * dt + dt}.piece_round(actor.rect);
        if (apart > 1e-5 || actor.grounded != twin.grounded || actor.crushed != twin.crushed ||
            (is_inside && !actor.crushed)) {
            CAPTURE(seed, step, apart, is_inside, before.rect.left, before.rect.bottom);
            FAIL_CHECK("the twins part, or one is in the solid");
            return;
        }
        const bool stays_down = before.grounded && actor.grounded;
        tally.on_planks += actor.on_plank;
        tally.on_slopes += stays_down && speed != 0 && actor.rect.top != before.rect.top;
        tally.carried += stays_down && speed == 0 && actor.rect.left != before.rect.left;
    }
}

}  // namespace

TEST_CASE("slopes, planks and moving blocks give the same run however they are cut") {
    TwinTally tally;
    for (int seed = 0; seed < 150; ++seed) run_twins(seed, tally);
    CHECK(tally.on_planks > 500);
    CHECK(tally.on_slopes > 2000);
    CHECK(tally.carried > 200);
}

TEST_CASE("the same in 12,000 rooms", "[.][long]") {
    TwinTally tally;
    for (int seed = 0; seed < 12'000; ++seed) run_twins(seed, tally);
    CHECK(tally.carried > 0);
}
