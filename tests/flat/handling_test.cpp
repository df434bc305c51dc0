// How a side-on actor handles among planks, moving pieces and other actors, at any step rate.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>

#include "flat/flat_rooms.hpp"
#include "support/near.hpp"

using namespace seamless;

namespace {

auto any_step_rate() {
    return Catch::Generators::values({30, 60, 144, 240});
}

FlatPiece wide_floor() {
    return block({-2000, 0, 2000, 16});
}

// A game with one hero, which has had a step in which to find its floor.
struct SideOnGame {
    SideOnGame(std::vector<FlatPiece> pieces, FlatActor start, int rate)
        : level(std::move(pieces)), hero(std::move(start)), hz(rate) {
        step();
    }

    void move(FlatActor& actor, double across, double jump_speed = 0) {
        const double gravity = 1800.0 / hz;
        actor.velocity = {across,
                          jump_speed > 0 ? gravity / 2 - jump_speed : actor.velocity.y + gravity};
        moved = move_flat(actor, level);
        if (actor.body != PieceId{}) level.place(actor.body, centre_of(actor.rect));
    }

    void step(double across = 0, double jump_speed = 0) {
        level.advance(1.0 / hz);
        move(hero, across, jump_speed);
    }

    void play(double seconds, double across = 0, const std::function<void()>& watch = {}) {
        for (long left = std::lround(seconds * hz); left > 0; --left) {
            step(across);
            if (watch) watch();
        }
    }

    void drop(double across = 0) {
        hero.drops = true;
        step(across);
        hero.drops = false;
    }

    FlatLevel level;
    FlatActor hero;
    int hz;
    FlatMoved moved;
};

}  // namespace

TEST_CASE("one step of dropping takes it through a plank, however that moves or slopes") {
    const int hz = GENERATE(any_step_rate());
    const FlatMotion motion = GENERATE(FlatMotion{}, FlatMotion{{0, 60}}, FlatMotion{{40, 300}},
                                       FlatMotion{{0, -200}}, FlatMotion{{0, -150}, 0.14});
    const double slope = GENERATE(0.0, 1.0);
    const double across = GENERATE(0.0, 120.0, -120.0);
    CAPTURE(hz, motion.velocity.y, slope, across);
    const FlatPiece plank{{{-300, -1000 - 300 * slope}, {300, -1000 + 300 * slope}}, true, motion};
    SideOnGame game({wide_floor(), plank}, actor_at(0, -1000), hz);
    REQUIRE(game.hero.on_plank);
    game.drop(across);
    game.play(1.5, across, [&] { REQUIRE(!game.hero.on_plank); });
    CHECK(near(game.hero.rect.bottom, 0));
}

TEST_CASE("a drop through one plank lands on the next, 6 pixels below") {
    SideOnGame game({{polygon_of({-50, 0, 50, 2}), true}, {polygon_of({-50, 6, 50, 8}), true}},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    game.drop();
    game.play(0.5);
    CHECK((game.hero.on_plank && near(game.hero.rect.bottom, 6)));
}

TEST_CASE("a sloping plank is walked up and down, and carries as it moves") {
    const Vec2 velocity = GENERATE(Vec2{0}, Vec2{50, -70}, Vec2{-200, 90});
    SideOnGame game({{{{-200, 100}, {200, -100}, {200, 100}}, true, {velocity}}}, actor_at(-12, 0),
                    GENERATE(any_step_rate()));
    const auto stays_on = [&] { REQUIRE(game.hero.on_plank); };
    game.play(1, 120, stays_on);
    game.play(2, -120, stays_on);
    const Vec2 foot{game.hero.rect.right, game.hero.rect.bottom};
    CHECK(near(foot - velocity * game.level.time(), {-120, 60}, 1e-6));
}

TEST_CASE("a jump partway through a sloping plank does not land on a cut in it") {
    std::vector<FlatPiece> room{wide_floor()};
    for (int x = -40; x < 40; x += 4) {
        room.push_back({{{x, -60 - x}, {x + 4, -64 - x}, {x + 4, -60 - x}}, true});
    }
    SideOnGame game(room, actor_at(-2, 0), GENERATE(any_step_rate()));
    game.step(0, 480);
    game.play(1);
    CHECK(near(game.hero.rect.bottom, 0));
}

TEST_CASE("a hop on a moving platform is the hop on a still one") {
    const int hz = GENERATE(any_step_rate());
    const Vec2 velocity =
        GENERATE(Vec2{55, 0}, Vec2{-400, 0}, Vec2{0, -450}, Vec2{0, 200}, Vec2{90, -90});
    const bool is_plank = GENERATE(false, true);
    CAPTURE(hz, velocity.x, velocity.y, is_plank);
    SideOnGame game({{polygon_of({-10, 0, 22, 8}), is_plank, {velocity}}}, actor_at(0, 0), hz);
    game.step(0, 480);
    double highest = 0;
    game.play(1, 0, [&] {
        highest = std::max(highest, velocity.y * game.level.time() - game.hero.rect.bottom);
    });
    CHECK(near(highest, 64, 0.3));
    CHECK(game.hero.grounded);
    CHECK(near(game.hero.rect.left, velocity.x * game.level.time(), 1e-6));
}

TEST_CASE("a wall takes away the speed that a ferry gave to a jump") {
    SideOnGame game({block({-10, 0, 22, 8}, {{300, 0}}), block({60, -200, 80, -20})},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    game.step(0, 480);
    game.play(0.2);
    REQUIRE(near(game.hero.rect.right, 60));
    game.play(1.0 / 6, -120);
    CHECK(near(game.hero.rect.right, 40, 1e-6));
}

TEST_CASE("a jump from a run uphill clears the slope as it would a floor") {
    SideOnGame game({{{{-500, 500}, {500, -500}, {500, 500}}}}, actor_at(-12, 0),
                    GENERATE(any_step_rate()));
    game.step(400, 360);
    double clear = 0;
    game.play(0.5, 400,
              [&] { clear = std::max(clear, -game.hero.rect.right - game.hero.rect.bottom); });
    CHECK(near(clear, 36, 0.3));
}

TEST_CASE("it drops away from a ceiling that comes down on its jump") {
    SideOnGame game({block({-10, 0, 0.5, 8}), block({-500, -400, 500, -70}, {{0, 200}})},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    game.step(120, 480);
    int touches = 0;
    game.play(0.5, 120, [&] { touches += !game.moved.ceilings.empty(); });
    CHECK((touches >= 1 && touches <= 3));
}

TEST_CASE("it is crushed from when there is no room until there is, and stays where it was") {
    const int hz = GENERATE(any_step_rate());
    const double speed = GENERATE(3.0, 40.0, 900.0);
    const double thickness = GENERATE(0.0, 16.0);  // of the floor
    CAPTURE(hz, speed, thickness);
    const double head = -16 - 0.31 * speed;
    SideOnGame game(
        {block({-99, 0, 99, thickness}), block({-50, -2000, 50, head}, {{0, speed}, 2})},
        actor_at(0, 0), hz);
    game.play(2, 0, [&] {
        REQUIRE(game.hero.crushed == (std::abs(game.level.time() - 1) < 0.69));
        REQUIRE(near(centre_of(game.hero.rect), {6, -8}));
    });
    CHECK(game.hero.grounded);
}

TEST_CASE("a press that turns back between two steps crushes only if it goes too far") {
    const double too_far = GENERATE(-0.05, 0.0, 0.05);
    SideOnGame game({wide_floor(), block({-50, -500, 50, too_far - 16 - 31}, {{0, 100}, 0.62})},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    bool was_crushed = false;
    game.play(0.5, 0, [&] { was_crushed = was_crushed || game.moved.crushed; });
    CHECK(was_crushed == (too_far > 0));
}

TEST_CASE("a lift crushes it against a ceiling, but a plank lets it through") {
    const bool is_plank = GENERATE(false, true);
    SideOnGame game(
        {{polygon_of({-20, 0, 20, 60}), is_plank, {{0, -60}}}, block({-50, -41, 50, -40})},
        actor_at(0, 0), GENERATE(any_step_rate()));
    game.play(1, 0, [&] { REQUIRE(game.hero.rect.top > -40.001); });
    CHECK(game.hero.crushed == !is_plank);
}

TEST_CASE("a steep face pushes it along the floor, and never lifts it") {
    SideOnGame game({wide_floor(), {{{-60, -80}, {-20, 0}, {-60, 0}}, false, {{80, 0}}}},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    game.play(1, 0, [&] { REQUIRE((game.hero.grounded && near(game.hero.rect.bottom, 0))); });
    CHECK(near(game.hero.rect.left, 80 * game.level.time() - 20, 1e-6));
    CHECK(game.moved.walls.size() == 1);
}

TEST_CASE("it walks up and down a lip, which may be higher at the foot of a slope") {
    const int hz = GENERATE(any_step_rate());
    const double lip = GENERATE(0.01, 0.25, 0.5, 0.95, 1.1);
    const double bevel = GENERATE(0.0, 0.1);
    const double rise = GENERATE(0.0, 100.0);
    const double speed = GENERATE(20.0, 120.0);
    CAPTURE(hz, lip, bevel, rise, speed);
    const bool is_stopped = lip > (rise > 0 ? 1 : 0.3);
    SideOnGame game({wide_floor(),
                     {{{15 - bevel, 0}, {15, -lip}, {15, 0}}},
                     {{{15, 0}, {15, -lip}, {215, -lip - rise}, {215, 0}}}},
                    actor_at(0.3, 0), hz);
    game.play(0.5, speed, [&] { REQUIRE(game.hero.grounded); });
    CHECK(near(game.hero.rect.right, is_stopped ? 15 - bevel : 12.3 + speed / 2,
               bevel > 0 ? 1.01 : 1e-3));
    game.play(1, -speed, [&] { REQUIRE((game.hero.grounded || bevel > 0)); });
    CHECK(near(game.hero.rect.bottom, 0));
}

TEST_CASE("it walks on to a block from a slope that ends up to a pixel too low") {
    const double lip = GENERATE(0.25, 1.0, 1.1);
    SideOnGame game({wide_floor(), {{{20, 0}, {52, lip - 32}, {52, 0}}}, block({52, -32, 500, 0})},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    game.play(1, 120, [&] { REQUIRE(game.hero.grounded); });
    CHECK(near(game.hero.rect.right, lip > 1 ? 52 : 132, 1e-3));
}

TEST_CASE("a move reports its ground, and the wall and the ceiling that stopped it") {
    SideOnGame game({wide_floor(), block({20, -99, 40, 0}), block({-99, -50, 99, -30})},
                    actor_at(0, 0), GENERATE(any_step_rate()));
    REQUIRE(game.hero.ground);
    CHECK(game.hero.ground->piece == PieceId{1});
    CHECK(near(game.hero.ground->point, {6, 0}));
    CHECK(near(game.hero.ground->normal, {0, -1}));
    CHECK((game.moved.walls.empty() && game.moved.ceilings.empty()));

    game.play(0.5, 120);
    REQUIRE(game.moved.walls.size() == 1);
    CHECK(game.moved.walls[0].piece == PieceId{2});
    CHECK(near(game.moved.walls[0].normal, {-1, 0}));

    game.step(0, 4800);
    REQUIRE(game.moved.ceilings.size() == 1);
    CHECK(near(game.moved.ceilings[0].point, {14, -30}));
    CHECK((game.moved.walls.empty() && !game.hero.ground));
}

TEST_CASE("a run over hills of tiles reports no wall") {
    std::vector<FlatPiece> room{wide_floor()};
    for (int i = 0; i < 8; ++i) {
        const Vec2 foot{16 * i + 16, -16 * i};
        room.push_back({{foot, foot + Vec2{16, -16}, foot + Vec2{16, 0}}});
        room.push_back(block({foot.x + 16, foot.y - 16, 400, foot.y}));
    }
    SideOnGame game(room, actor_at(0, 0), GENERATE(any_step_rate()));
    game.play(2, 120, [&] { REQUIRE((game.moved.walls.empty() && game.hero.ground)); });
    CHECK(near(game.hero.rect.bottom, -128));
}

TEST_CASE("one actor stands on another, and goes with it, whichever moves first") {
    const Vec2 lift = GENERATE(Vec2{0}, Vec2{30, -90}, Vec2{-70, 90});
    const bool rider_is_first = GENERATE(false, true);
    SideOnGame game({block({-500, 0, 500, 16}, {lift})}, actor_at(0, 0), GENERATE(any_step_rate()));
    CAPTURE(game.hz, lift.y, rider_is_first);
    FlatActor rider = actor_at(game.hero.rect.left + 2, game.hero.rect.top - 5);
    for (FlatActor* each : {&game.hero, &rider}) each->body = game.level.add(body_of(*each));
    const auto play = [&](double across) {
        for (int step = 0; step < game.hz; ++step) {
            game.level.advance(1.0 / game.hz);
            if (rider_is_first) game.move(rider, 0);
            game.move(game.hero, across);
            if (!rider_is_first) game.move(rider, 0);
            REQUIRE((!rider.crushed && !game.hero.crushed && game.hero.grounded));
        }
        return centre_of(rider.rect) - centre_of(game.hero.rect);
    };
    if (lift.x != 0) rider.carried.x = lift.x;
    const Vec2 place = play(0);
    play(60);
    CHECK(near(play(0), place, 1e-6));
    CHECK(near(game.hero.rect.left, 60 + lift.x * game.level.time(), 1e-6));
    REQUIRE(rider.ground);
    CHECK(rider.ground->piece == game.hero.body);
    CHECK(near(place.y, -16 - (rider_is_first ? lift.y / game.hz : 0), 1e-6));
}

TEST_CASE("one actor blocks another, on a ferry too, and does not push it") {
    const double ferry = GENERATE(0.0, 90.0, -90.0);
    const bool walker_is_first = GENERATE(false, true);
    SideOnGame game({block({-500, 0, 500, 16}, {{ferry, 0}})}, actor_at(0, 0),
                    GENERATE(any_step_rate()));
    CAPTURE(game.hz, ferry, walker_is_first);
    FlatActor other = actor_at(game.hero.rect.left + 40, 0);
    for (FlatActor* each : {&game.hero, &other}) each->body = game.level.add(body_of(*each));
    for (int step = 0; step < game.hz; ++step) {
        game.level.advance(1.0 / game.hz);
        if (walker_is_first) game.move(game.hero, 120);
        game.move(other, 0);
        if (!walker_is_first) game.move(game.hero, 120);
    }
    CHECK(near(other.rect.left, 40 + ferry * game.level.time(), 1e-6));
    CHECK(near(game.hero.rect.right, other.rect.left, std::abs(ferry) / game.hz + 1e-6));
}

TEST_CASE("a ram pushes one actor into another, and crushes neither") {
    SideOnGame game({wide_floor(), block({-40, -60, -5, 0}, {{60, 0}})}, actor_at(0, 0),
                    GENERATE(any_step_rate()));
    FlatActor other = actor_at(20, 0);
    for (FlatActor* each : {&game.hero, &other}) each->body = game.level.add(body_of(*each));
    game.play(1, 0, [&] {
        game.move(other, 0);
        REQUIRE((!game.hero.crushed && !other.crushed));
    });
    CHECK(near(game.hero.rect.left, 60 * game.level.time() - 5, 1e-6));
    CHECK(near(other.rect.left, game.hero.rect.right, 1e-6));
}

TEST_CASE("a hop beside another actor on a ferry keeps the ferry's speed") {
    SideOnGame game({block({-500, 0, 500, 16}, {{90, 0}})}, actor_at(0, 0),
                    GENERATE(any_step_rate()));
    FlatActor other = actor_at(game.hero.rect.right, 0);
    for (FlatActor* each : {&game.hero, &other}) each->body = game.level.add(body_of(*each));
    game.step(0, 480);
    game.move(other, 0);
    game.play(1, 0, [&] { game.move(other, 0); });
    CHECK(near(game.hero.rect.right, other.rect.left, 2 * 90.0 / game.hz));
}

TEST_CASE("two actors in one place part sideways, at once or at their nudge_speed") {
    const double nudge_speed = GENERATE(0.0, 60.0);
    SideOnGame game({wide_floor()}, actor_at(0, 0), GENERATE(any_step_rate()));
    game.hero.nudge_speed = nudge_speed;
    FlatActor other = game.hero;
    for (FlatActor* each : {&game.hero, &other}) each->body = game.level.add(body_of(*each));
    game.play(1, 0, [&] { game.move(other, 0); });
    CHECK(near(other.rect.left - game.hero.rect.left, 12, 1e-3));
    CHECK((near(other.rect.bottom, 0) && near(game.hero.rect.bottom, 0)));
}

TEST_CASE("an actor with no size does not fall through a seam") {
    SideOnGame game({block({-16, 0, 0, 16}), block({0, 0, 16, 16})}, {{0, -5, 0, -5}}, 60);
    game.play(1);
    CHECK((game.hero.grounded && near(centre_of(game.hero.rect), {0, 0}, 1e-3)));
}

TEST_CASE("it stands on a circle, and slips off its side") {
    const double left = GENERATE(-6.0, 16.0);
    SideOnGame game({wide_floor(), circle_piece({0, -20}, 20)}, actor_at(left, -60),
                    GENERATE(any_step_rate()));
    game.play(1);
    CHECK(near(game.hero.rect.bottom, left < 0 ? -40 : 0));
}
