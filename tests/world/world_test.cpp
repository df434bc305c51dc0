#include "seamless/world/world.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <limits>
#include <set>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "support/dice.hpp"
#include "support/near_shapes.hpp"
#include "support/worlds.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;

namespace {

std::set<PieceId> offered(const World& world, const Bounds& bounds) {
    std::set<PieceId> ids;
    world.for_each_near(
        bounds, [&](const Piece& piece, const Bounds&) { REQUIRE(ids.insert(piece.id).second); });
    return ids;
}

Piece scattered(Dice& dice) {
    Box box = dice.box();
    box.centre = dice.vector(-20, 20);
    const bool has_timetable = dice.whole(0, 3) == 0;
    return {.box = box,
            .motion = has_timetable ? PieceMotion{dice.vector(-9, 9), 0.3, 2} : PieceMotion{}};
}

}  // namespace

TEST_CASE(
    "However a world is changed, its index offers every piece that is near, and none that has "
    "gone") {
    Dice dice(1);
    std::vector<Piece> pieces(40);
    for (Piece& piece : pieces) piece = scattered(dice);
    World world(pieces);
    std::vector<PieceId> ids;
    for (const Piece& piece : world.level().pieces()) ids.push_back(piece.id);

    for (int turn = 0; turn < 1500; ++turn) {
        const auto chosen = ids.begin() + dice.whole(0, static_cast<int>(ids.size()) - 1);
        const Vec3 goal = world.pose(*chosen).centre + dice.vector(-1, 1) * dice.between(0, 5);
        switch (dice.whole(ids.size() < 5 ? 1 : 0, 4)) {
            case 0:
                world.remove(*chosen);
                ids.erase(chosen);
                break;
            case 1: ids.push_back(world.add(scattered(dice))); break;
            case 2: world.move_to(*chosen, goal, dice.box().axes); break;
            case 3: world.place(*chosen, goal); break;
            default: world.advance(dice.between(0, 0.1));
        }
        const Vec3 middle = dice.vector(-20, 20);
        const Bounds bounds{middle - 6.0, middle + 6.0};
        std::set<PieceId> found = offered(world, bounds);
        const double moment = dice.between(world.step_start(), world.time());
        for (const PieceId id : ids) {
            const bool is_near =
                bounds_overlap(world_bounds(pose_at(world.piece(id), moment)), bounds);
            if (found.erase(id) == 0 && is_near) FAIL("a piece is missed on turn " << turn);
        }
        REQUIRE(found.empty());
    }
}

TEST_CASE("An id names one piece for good") {
    World world({ground_slab});
    const PieceId in_level = world.level().pieces()[0].id;
    const PieceId first = world.add({.user = 7});
    world.move_to(in_level, {1, 2, 3});
    world.advance(tick);
    CHECK(world.pose(in_level).centre == Vec3{1, 2, 3});

    world.remove(first);
    world.remove(in_level);
    const PieceId second = world.add({.user = 8});
    CHECK(world.piece(second).user == 8);
    for (const PieceId gone : {first, in_level, PieceId{}, PieceId{99}}) {
        CHECK_FALSE(world.contains(gone));
        CHECK_THROWS_WITH(world.remove(gone), ContainsSubstring("is in the world"));
        CHECK_THROWS_AS(world.pose(gone), std::invalid_argument);
        CHECK_THROWS_AS(world.move_to(gone, Vec3{0}), std::invalid_argument);
    }
}

TEST_CASE("A piece glides to its goal in one step, with its parts together, and stops") {
    Dice dice(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Box from = dice.box();
        Box to = dice.box();
        to.half_size = from.half_size;
        const Vec3 corner = from.half_size;
        World world;
        const PieceId whole = world.add({.box = from});
        const PieceId part = world.add({.box = {to_world(from, corner), {}, from.axes}});
        world.move_to(whole, to.centre, to.axes);
        world.move_to(part, to_world(to, corner), to.axes);
        REQUIRE(world.pose(whole).centre == from.centre);

        world.advance(0.5);
        const auto at = [&](PieceId id, double time) { return pose_at(world.piece(id), time); };
        REQUIRE(near(to_world(at(whole, 0), corner), to_world(from, corner)));
        REQUIRE(near(to_world(at(whole, 0.5), corner), to_world(to, corner)));
        REQUIRE(near(at(whole, 0.5).axes, to.axes));
        REQUIRE(near(to_world(at(whole, 0.2), corner), at(part, 0.2).centre));

        world.advance(0.5);
        REQUIRE_FALSE(moves(world.piece(whole)));
        REQUIRE(world.pose(whole).centre == to.centre);
    }
}

TEST_CASE("A piece that is added with a velocity sets off from where it is put") {
    World world;
    world.advance(100);
    const PieceId bullet = world.add({.box = {{1, 0, 0}}, .motion = {.velocity = {0, 0, 4}}});
    world.advance(0.5);
    CHECK(near(world.pose(bullet).centre, {1, 0, 2}));
}

TEST_CASE("A pause keeps a goal for the next step") {
    World world;
    const PieceId lift = world.add({});
    world.move_to(lift, up);
    world.advance(0);
    CHECK(world.pose(lift).centre == Vec3{0});
    world.advance(tick);
    CHECK(world.pose(lift).centre == up);
}

TEST_CASE("Axes from floats, or from a mirror, are accepted and made square") {
    const Axes exact = axes_from_rot({0.3, 1, 2});
    const Axes rough{glm::vec3(exact.x), glm::vec3(exact.y), -glm::vec3(exact.z)};
    World world;
    const Axes kept = world.pose(world.add({.box = {.axes = rough}})).axes;
    CHECK(near(kept.z, exact.z, 1e-6));
    CHECK(near(cross(kept.x, kept.y), kept.z, 1e-15));
    CHECK(near(length(kept.z), 1, 1e-15));
}

TEST_CASE("A bad argument is refused by name, and changes nothing") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const double endless = std::numeric_limits<double>::infinity();
    World world({ground_slab});
    const PieceId ground{1};
    const auto refuses = [&](const Piece& piece, const char* word) {
        CHECK_THROWS_WITH(world.add(piece), ContainsSubstring(word));
        CHECK_THROWS_WITH(World({piece}), ContainsSubstring(word));
    };
    refuses({.box = {{nan, 0, 0}}}, "centre");
    refuses({.box = {.half_size = {1, -1, 1}}}, "half_size");
    refuses({.box = {.axes = {.x = {2, 0, 0}}}}, "axes");
    refuses({.box = {.axes = {.x = up}}}, "axes");
    refuses({.box = {.axes = {.z = {0, 0, nan}}}}, "axes");
    refuses({.motion = {.velocity = {0, endless, 0}}}, "velocity");
    refuses({.motion = {.period = -1}}, "period");
    refuses({.motion = {.spin = nan}}, "spin");
    refuses({.rounding = -1}, "rounding");
    CHECK_THROWS_WITH(World(Level(std::vector<Piece>{{.rounding = -1}})),
                      ContainsSubstring("rounding"));
    CHECK_THROWS_WITH(world.move_to(ground, {0, nan, 0}), ContainsSubstring("centre"));
    CHECK_THROWS_WITH(world.place(ground, up, Axes{.y = Vec3{0}}), ContainsSubstring("axes"));
    for (const double dt : {-1.0, nan, endless})
        CHECK_THROWS_WITH(world.advance(dt), ContainsSubstring("dt"));

    CHECK(world.steps() == 0);
    world.advance(tick);
    CHECK(world.pose(ground).centre == ground_slab.box.centre);
    CHECK(offered(world, {Vec3{-99}, Vec3{99}}) == std::set{ground});
}
