#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>
#include <stdexcept>

#include "flat/flat_rooms.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"

using namespace seamless;

namespace {

const FlatPiece ground = block({-1000, 0, 1000, 16});

}  // namespace

TEST_CASE("among blocks, the 2D controller is chapter 5's player, even from inside them") {
    for (int seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        const double grid = seed % 2 == 0 ? 4 : 3.7;  // whole numbers make many ties
        Blocks blocks{{-500, 100, 500, 116}};
        for (int i = 0; i < 25; ++i) {
            const RealRect rect{0, 0, grid * dice.whole(1, 8), grid * dice.whole(1, 8)};
            blocks.push_back(moved_by(rect, grid * Vec2(dice.whole(-30, 30), dice.whole(-5, 25))));
        }
        blocks.push_back({-100, 99.5, -60, 101});  // a step that is lower than one step's run
        std::vector<FlatPiece> pieces;
        for (const RealRect rect : blocks) pieces.push_back(block(rect));
        const FlatLevel level(pieces);

        FlatActor actor = actor_at(4 * dice.whole(-20, 20), 4 * dice.whole(0, 24));
        Platformer player{actor.rect};
        const PlatformerSettings settings{actor.rect, seed % 5 == 0 ? 3000.0 : 120.0};
        Input input;
        for (int step = 0; step < 200; ++step) {
            if (step % 20 == 0) input.x = dice.whole(-1, 1);
            input.jump = dice.whole(0, 15) == 0;
            actor.velocity = next_velocity({actor.rect, actor.velocity, actor.grounded}, settings,
                                           input, flat_dt);
            move_flat(actor, level, step * flat_dt, flat_dt);
            step_sweep(player, blocks, settings, input, flat_dt);
            CAPTURE(seed, step);
            if (actor.rect != player.rect || actor.grounded != player.grounded) FAIL();
        }
        CHECK(actor.velocity == player.velocity);
    }
}

TEST_CASE("a hill takes nothing from the speed, and the feet never leave it") {
    const double rise = GENERATE(1.0, 30.0, 100.0, 119.0);
    const double speed = GENERATE(7.0, 120.0, -900.0);
    CAPTURE(rise, speed);
    const int steps = static_cast<int>(300 / std::abs(speed) / flat_dt / (speed == 7 ? 10 : 1));
    const double start = speed < 0 ? 220 : -20;
    const FlatActor end = run_flat(actor_at(start, 0), {ground, {{{0, 0}, {100, -rise}, {200, 0}}}},
                                   speed, steps, [](const FlatActor& a) { REQUIRE(a.grounded); });
    CHECK(near(end.rect.left, start + speed * steps * flat_dt));
}

TEST_CASE("without keeping to slopes, it skips down one") {
    FlatActor actor = actor_at(0, -100);
    actor.keeps_to_slopes = false;
    int in_the_air = 0;
    run_flat(actor, {{{{0, -100}, {100, 0}, {0, 0}}}}, 120, 40,
             [&](const FlatActor& a) { in_the_air += a.grounded ? 0 : 1; });
    CHECK(in_the_air > 30);
}

TEST_CASE("a slope of exactly the limit is walked, and a steeper one is slid down") {
    const std::vector<FlatPiece> room{ground, {{{0, 0}, {100, -100}, {100, 0}}}};
    FlatActor actor = actor_at(38, -50);
    actor.slope_limit = 45;
    CHECK(run_flat(actor, room, 0, 60).rect == actor.rect);
    actor.slope_limit = 44;
    actor.corner_reach = 4;
    CHECK(near(run_flat(actor, room, 120, 120).rect.right, 0));
}

TEST_CASE("between two steep faces it stands, so that it can jump out") {
    const std::vector<FlatPiece> room{{{{-40, -100}, {0, 0}, {-40, 0}}},
                                      {{{40, -100}, {40, 0}, {0, 0}}}};
    const FlatActor end = run_flat(actor_at(-20, -120), room, 0, 90);
    CHECK(end.grounded);
    CHECK(near(end.rect.bottom, -15));
}

TEST_CASE("a plank holds only from above, and can be dropped through") {
    const std::vector<FlatPiece> room{ground, {polygon_of({-50, -40, 50, -30}), true}};
    FlatActor actor = actor_at(0, 0);
    actor.velocity.y = -480;
    actor = run_flat(actor, room, 0, 60);
    CHECK((actor.on_plank && near(actor.rect.bottom, -40)));

    actor.drops = true;
    actor = run_flat(actor, room, 0, 1);
    actor.drops = false;
    actor = run_flat(actor, room, 0, 60);
    CHECK((actor.grounded && !actor.on_plank && near(actor.rect.bottom, 0)));
}

TEST_CASE("a moving block pushes at any speed, and crushes against a wall") {
    const double speed = GENERATE(60.0, 6000.0);
    const FlatPiece ram = block({-30, -60, -28, 0}, {{speed, 0}});
    const int steps = static_cast<int>(100 / speed / flat_dt);
    CHECK(near(run_flat(actor_at(0, 0), {ground, ram}, 0, steps).rect.left, 72));

    bool crushed = false;
    run_flat(actor_at(0, 0),
             {ground, block({-200, -60, -28, 0}, {{speed, 0}}), block({50, -60, 200, 0})}, 0, steps,
             [&](const FlatActor& a) { crushed = crushed || a.crushed; });
    CHECK(crushed);
}

TEST_CASE("a rising plank picks it up, and a sinking one leaves it on the floor") {
    const std::vector<FlatPiece> room{ground, {polygon_of({-50, 20, 50, 24}), true, {{0, -60}, 2}}};
    CHECK(near(run_flat(actor_at(0, 0), room, 0, 60).rect.bottom, -40));
    CHECK(near(run_flat(actor_at(0, 0), room, 0, 120).rect.bottom, 0));
}

TEST_CASE("corner correction finds a shaft of exactly its width, from within reach") {
    const double off = GENERATE(-4.5, -3.3, 0.0, 0.1, 4.0, 4.5);
    const double reach = GENERATE(0.0, 4.0);
    CAPTURE(off, reach);
    FlatActor actor = actor_at(off, 0);
    actor.corner_reach = reach;
    actor.velocity.y = -600;
    const FlatActor end =
        run_flat(actor, {ground, block({-50, -60, 0, -30}), block({12, -60, 50, -30})}, 0, 15);
    CHECK((end.rect.bottom < -60) == (std::abs(off) <= reach));
}

TEST_CASE("and a slot of exactly its height, as it falls past") {
    const double reach = GENERATE(0.0, 4.0);
    FlatActor actor = actor_at(-12, -71.3);
    actor.corner_reach = reach;
    const FlatActor end =
        run_flat(actor, {ground, block({0, -200, 90, -56}), block({0, -40, 90, 0})}, 120, 30);
    CHECK((end.rect.left > 10) == (reach > 0));
}

TEST_CASE("from inside a slope it leaves by the nearest way, square to the surface") {
    FlatActor actor = actor_at(48, -40);
    move_flat(actor, FlatLevel({{{{0, 0}, {100, -100}, {100, 0}}}}), 0, flat_dt);
    CHECK(near(Vec2{actor.rect.right, actor.rect.bottom}, {50, -50}));
}

TEST_CASE("an outline with dents is sliced without gaining or losing area") {
    const Outline comb{{0, 0}, {30, 0}, {30, 10}, {10, 10}, {10, 20}, {30, 25}, {30, 30}, {0, 30}};
    double area = 0;
    for (const ConvexPolygon& s : slices_of(comb)) {
        area += (s[1].x - s[0].x) * (s[3].y - s[0].y + s[2].y - s[1].y) / 2;
    }
    CHECK(near(area, 650));
}

TEST_CASE("a bad 2D move is refused and changes nothing, and no time is a pause") {
    FlatActor actor = actor_at(0, -10);
    const RealRect start = actor.rect;
    actor.velocity = {NAN, 0};
    CHECK_THROWS_AS(move_flat(actor, {}, 0, flat_dt), std::invalid_argument);
    actor.velocity = {100, 0};
    CHECK_THROWS_AS(move_flat(actor, {}, 0, -1), std::invalid_argument);
    move_flat(actor, {}, 0, 0);
    CHECK(actor.rect == start);
    CHECK_THROWS_AS(FlatLevel({{{{0, NAN}}}}), std::invalid_argument);
}
