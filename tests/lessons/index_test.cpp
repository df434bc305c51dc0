#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>

#include "lessons/controller/runner.hpp"
#include "lessons/index/walk_among.hpp"
#include "lessons/trials/trial.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "support/dice.hpp"

using namespace seamless;

namespace {

std::vector<std::ptrdiff_t> found_near(const PieceIndex& index, const Bounds& bounds) {
    std::vector<std::ptrdiff_t> found;
    index.for_each_near(
        bounds, [&](const Piece& piece) { found.push_back(&piece - index.pieces().data()); });
    std::ranges::sort(found);
    return found;
}

Piece random_piece(Dice& dice) {
    Piece piece{dice.box()};
    piece.box.centre *= std::pow(10, dice.between(0, 3));
    piece.box.half_size *= std::pow(10, dice.between(-2, 1));
    if (dice.whole(0, 2) == 0) {
        piece.motion = {dice.vector(-3, 3), dice.whole(0, 2) * 1.5, dice.whole(-1, 1) * 0.7};
    }
    return piece;
}

}  // namespace

TEST_CASE("The index finds what asking every box finds, wherever a piece has moved to") {
    const int count = GENERATE(1, 2, 4, 5, 16, 17, 63, 700);
    Dice dice(count);
    std::vector<Piece> pieces(count);
    for (Piece& piece : pieces) piece = random_piece(dice);
    const PieceIndex indexed{Level(pieces)};
    const PieceIndex plain(Level(pieces), Search::EveryBox);
    for (int i = 0; i < 100; ++i) {
        const int target = dice.whole(0, count - 1);
        const Box posed = pose_at(pieces[target], dice.between(0, 100));
        const Vec3 point = closest_point(posed, dice.vector(-3000, 3000));
        const Bounds bounds = path_bounds(point, point, 0.001);
        const auto found = found_near(indexed, bounds);
        REQUIRE(found == found_near(plain, bounds));
        REQUIRE(std::ranges::binary_search(found, target));
    }
}

TEST_CASE("An empty level has nothing near") {
    const Bounds everywhere{Vec3{-1e9}, Vec3{1e9}};
    CHECK(found_near(PieceIndex{}, everywhere).empty());
    CHECK(found_near(PieceIndex{Level{}}, everywhere).empty());
}

TEST_CASE("The index tests few nodes among pebbles, a huge floor, far islands and shuttles") {
    std::vector<Piece> pieces{{{{0, -1, 0}, {5000, 1, 5000}}}};
    Dice dice(16);
    for (int i = 0; i < 20'000; ++i) {
        Piece pebble{{{dice.between(-200, 200), 0, dice.between(-200, 200)}, Vec3{0.1}}};
        if (i % 10 == 0) pebble.box.centre.x += 900'000;
        if (i % 7 == 0) pebble.motion = {{1, 0, 1}, 4, 1};
        pieces.push_back(pebble);
    }
    const PieceIndex index{Level(pieces)};
    for (int i = 1; i < 200; ++i) {
        const Vec3 point = pieces[i].box.centre;
        REQUIRE(index.for_each_near(path_bounds(point, point, 0.5), [](const Piece&) {}) < 200);
    }
}

TEST_CASE("In every trial, the search changes no bit of the path") {
    const Search search = GENERATE(Search::Tree, Search::EveryBox);
    for (const Trial& trial : all_trials()) {
        CAPTURE(trial.name);
        Runner plain = start_runner(World(pieces_of(trial)), trial.player);
        Actor actor = plain.actor;
        const PieceIndex index(plain.world.level(), search);
        for (const Input input : trial.inputs) {
            if (input.crouch) break;
            step_runner(plain, controller_after(17), trial.player, input, 1.0 / 60);
            const auto [moved, counts] = walk_among(index, actor, plain.world, trial.player, input);
            REQUIRE(actor.position == plain.actor.position);
            REQUIRE(moved.walls.size() == plain.moved.walls.size());
            if (search == Search::EveryBox) {
                REQUIRE(counts.bounds_tests == counts.questions * std::ssize(index.pieces()));
            }
        }
    }
}

TEST_CASE("A piece that the index has lost is not there for the controller") {
    const PlayerSettings settings{.start = {0, 1, 0}, .radius = 0.5};
    World world({Piece{{{0, -1, 0}, {5, 1, 5}}}});
    const bool is_lost = GENERATE(false, true);
    IndexParts parts;
    if (is_lost) parts.travel_bounds = [](const Piece&) { return Bounds{Vec3{90}, Vec3{91}}; };
    const PieceIndex index(world.level(), Search::Tree, parts);
    Actor actor = start_runner(world, settings).actor;
    bool has_landed = false;
    for (int step = 0; step < 40; ++step) {
        world.advance(1.0 / 60);
        walk_among(index, actor, world, settings, {});
        has_landed |= actor.ground.has_value();
    }
    CHECK(has_landed == !is_lost);
}
