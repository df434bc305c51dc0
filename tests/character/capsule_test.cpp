// A player with a height, among boxes and meshes.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <limits>

#include "lessons/instruments/as_mesh.hpp"
#include "seamless/world/cut.hpp"
#include "seamless/world/mesh.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"
#include "support/worlds.hpp"

using namespace seamless;

namespace {

Actor person_at(double x) {
    return {.position = {x, 0.9, 0}, .radius = 0.3, .height = 1.8, .step_height = 0.2};
}

// Every test is run on boxes, and again on their triangles.
World world_of(std::vector<Piece> pieces) {
    pieces.push_back(ground_slab);
    if (GENERATE(false, true)) std::ranges::transform(pieces, pieces.begin(), as_mesh);
    return World(std::move(pieces));
}

}  // namespace

TEST_CASE("A beam, a rail or a wall stops a capsule one radius short") {
    const double underside = GENERATE(0, 0.85, 1.4);
    World world = world_of({slab({2, underside, -5}, {2.1, underside + 0.5, 5})});
    Actor actor = person_at(0);
    const Moved moved = run_for(90, actor, world, 3);
    CHECK(near(actor.position, {1.7, 0.9, 0}, 1e-6));
    REQUIRE(moved.walls.size() == 1);
    CHECK(near(moved.walls[0].point.x, 2, 1e-6));
    CHECK(moved.walls[0].point.y >= underside - 1e-6);
}

TEST_CASE("A capsule fits a doorway that is a millimetre higher and wider than it is") {
    World world = world_of({slab({2, 0, -5}, {2.2, 3, -0.3005}), slab({2, 0, 0.3005}, {2.2, 3, 5}),
                            slab({2, 1.801, -1}, {2.2, 3, 1})});
    Actor actor = person_at(0);
    run_for(120, actor, world, 3);
    CHECK(near(actor.position, {6, 0.9, 0}, 1e-6));
}

TEST_CASE("A capsule climbs the stairs of a house without losing speed") {
    std::vector<Piece> stairs;
    for (int i = 1; i <= 12; ++i) stairs.push_back(slab({1 + 0.25 * i, 0, -1}, {9, 0.18 * i, 1}));
    World world = world_of(stairs);
    Actor actor = person_at(0);
    run_for(120, actor, world, 3);
    CHECK(near(actor.position, {6, 0.9 + 12 * 0.18, 0}, 1e-3));
}

TEST_CASE("An actor grows only where there is room, and its feet stay put") {
    World world = world_of({slab({1, 1.2, -5}, {3, 1.25, 5})});
    Actor actor = person_at(0);
    REQUIRE(change_height(actor, world, 1));
    run_for(40, actor, world, 3);
    CHECK(near(actor.position, {2, 0.5, 0}, 1e-6));
    CHECK_FALSE(change_height(actor, world, 1.8));
    CHECK(change_height(actor, world, 1.2));
    run_for(40, actor, world, 3);
    CHECK(change_height(actor, world, 1.8));
    CHECK(near(actor.position, {4, 0.9, 0}, 1e-6));
}

TEST_CASE("Under the book's rules, a player stays crouched until there is room to stand") {
    Course course{{wide_floor, {{2, 1.25, 0}, {2, 0.1, 10}}}, test_player({0, 0.9, 0}, 3, 0.3)};
    course.player.height = 1.8;
    course.script = {{1, {.x = 1, .crouch = true}}, {30, {.x = 1}}};
    course.steps = 90;
    const Path path = run_course(course);
    CHECK(path[55].crouching);
    CHECK(near(path[55].body.position.y, 0.54, 1e-6));
    CHECK(near(end_of(path), {4.5, 0.9, 0}, 1e-6));
}

TEST_CASE("Two capsules block each other, and one can stand on another's head") {
    World world({ground_slab});
    const Actor other = person_at(2);
    world.add(body_of(other));
    Actor walker = person_at(0);
    run_for(60, walker, world, 3);
    CHECK(near(walker.position.x, 1.4, 1e-6));
    Actor acrobat = person_at(2);
    acrobat.position.y = 3;
    run_for(60, acrobat, world);
    CHECK(near(acrobat.position.y, 2.7, 1e-6));
}

TEST_CASE("A mesh can be added, moved and removed") {
    World world;
    const PieceId raft = world.add(mesh_piece({{{-3, 0, -3}, {0, 0, 3}, {3, 0, -3}}}));
    Actor actor = person_at(0);
    run_for(5, actor, world);
    for (int step = 1; step <= 60; ++step) {
        world.move_to(raft, Vec3{10, 2, 0} * (step / 60.0));
        run_for(1, actor, world);
    }
    CHECK(near(actor.position, {10, 2.9, 0}, 1e-6));
    CHECK((actor.ground && actor.ground->piece == raft));
    world.remove(raft);
    run_for(5, actor, world);
    CHECK_FALSE(actor.ground);
}

TEST_CASE("A ramp whose corners were rounded to floats does not slow a walker") {
    const std::uint64_t seed = GENERATE(range(1U, 41U));
    CAPTURE(seed);
    const Piece ramp =
        as_mesh(piece_of({{0, -0.5, 0}, {30, 1, 30}, {0, 0.15 * double(seed), 0.2}}));
    const Piece cut = cut_pieces({ramp}, seed, 8).front();
    std::vector<Triangle> rounded;
    const auto saved = [](Vec3 corner) { return Vec3{glm::vec3{corner}}; };
    for (const Triangle& triangle : mesh_of(cut)->triangles) {
        const auto [a, b, c] = placed(triangle, cut.box);
        rounded.push_back({saved(a), saved(b), saved(c)});
    }
    World world({mesh_piece(rounded)});
    Actor actor = person_at(0);
    actor.position.y = 1;
    run_for(20, actor, world);
    const Vec3 start = actor.position;
    run_for(180, actor, world, 4);
    CHECK(near(actor.position.x - start.x, 12, 1e-3));
}

TEST_CASE("A lip of a hundredth of a millimetre does not slow a player who leans on a wall") {
    const double lip_at = 3 + 0.01 * GENERATE(0, 1, 2, 3, 4);
    World world =
        world_of({slab({-9, 0, 0.3}, {lip_at, 3, 1}), slab({lip_at, 0, 0.29999}, {9, 3, 1})});
    Actor actor = person_at(0);
    run_for(120, actor, world, 3, 3);
    CHECK(near(actor.position.x, 6, 3e-4));
}

TEST_CASE("A mesh leaves out triangles with no area, and refuses a corner that is no number") {
    const Triangle sound{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    const Triangle in_a_line{{0, 0, 0}, {1, 1, 1}, {3, 3, 3}};
    CHECK(mesh_of(mesh_piece({sound, in_a_line, {}}))->triangles.size() == 1);
    const Vec3 nowhere{std::numeric_limits<double>::quiet_NaN()};
    CHECK_THROWS_AS(mesh_piece({{{0, 0, 0}, {1, 0, 0}, nowhere}}), std::invalid_argument);
}
