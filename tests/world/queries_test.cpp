#include "seamless/world/queries.hpp"
#include "seamless/shapes/sphere_triangle.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <limits>

#include "lessons/instruments/as_mesh.hpp"
#include "seamless/shapes/bounds.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/world/boom.hpp"
#include "seamless/world/cut.hpp"
#include "seamless/world/mesh.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/worlds.hpp"

using namespace seamless;

namespace {

std::vector<Piece> random_heap(Dice& dice) {
    std::vector<Piece> pieces(6);
    for (Piece& piece : pieces) {
        piece = {.box = dice.box(), .rounding = dice.whole(0, 3) == 0 ? 0.4 : 0};
        piece.box.centre = dice.vector(-5, 5);
    }
    return pieces;
}

double gap_to(const std::vector<Piece>& pieces, Vec3 point) {
    double gap = std::numeric_limits<double>::infinity();
    for (const Piece& piece : pieces) {
        gap = std::min(gap, distance(point, closest_point(piece.box, point)) - piece.rounding);
    }
    return gap;
}

// The oracle: a sphere can always go as far as the nearest point is from it.
std::optional<double> creep(const std::vector<Piece>& pieces, Sphere sphere, Vec3 to) {
    const Vec3 heading = normalize(to - sphere.centre);
    for (double gone = 0; gone <= distance(sphere.centre, to);) {
        const double gap = gap_to(pieces, sphere.centre + gone * heading) - sphere.radius;
        if (gap < 1e-11) return gone;
        gone += gap;
    }
    return std::nullopt;
}

std::optional<Hit> cast(const World& world, const Sphere& sphere, Vec3 to) {
    return sphere.radius == 0 ? cast_ray(world, sphere.centre, to) : cast_sphere(world, sphere, to);
}

std::vector<Piece> as_meshes(std::vector<Piece> pieces) {
    for (Piece& piece : pieces) piece = as_mesh(piece);
    return pieces;
}

}  // namespace

TEST_CASE("A ray and a sphere stop where creeping up on the solid does, however it is cut") {
    const double radius = GENERATE(0, 0.3);
    Dice dice(3);
    int hits = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const auto pieces = random_heap(dice);
        const Sphere sphere{20.0 * normalize(dice.vector(-1, 1)), radius};
        const Vec3 to = pieces[0].box.centre + dice.vector(-3, 3);
        const auto expected = creep(pieces, sphere, to);
        const auto whole = cast(World(pieces), sphere, to);
        const auto cut = cast(World(cut_pieces(pieces, trial, 3)), sphere, to);
        CAPTURE(radius, trial);
        REQUIRE(whole.has_value() == expected.has_value());
        REQUIRE(cut.has_value() == expected.has_value());
        if (!expected) continue;
        ++hits;
        REQUIRE(near(whole->distance, *expected, 1e-8));
        REQUIRE(near(gap_to(pieces, whole->point), 0, 1e-8));
        const Vec3 centre = sphere.centre + *expected * normalize(to - sphere.centre);
        REQUIRE(near(whole->point + radius * whole->normal, centre, 1e-5));
        REQUIRE(near(cut->distance, whole->distance, 1e-8));
        REQUIRE(near(cut->normal, whole->normal, 1e-6));
    }
    CHECK(hits > 100);
}

TEST_CASE("No ray slips down a seam, and each finds the floor's normal there") {
    const Vec3 origin = GENERATE(Vec3{0}, Vec3{10'000, 0, 10'000});
    const Axes axes = axes_from_rot({0, 0.7, 0});
    std::vector<Piece> tiles;
    for (int x = 0; x < 10; ++x) {
        for (int z = 0; z < 10; ++z) {
            const Vec3 centre = origin + 0.3 * x * axes.x + 0.3 * z * axes.z - 0.5 * up;
            tiles.push_back({.box = {centre, {0.15, 0.5, 0.15}, axes}});
        }
    }
    const World world(tiles);
    for (int i = 0; i < 9; ++i) {
        const Vec3 corner = origin + (0.15 + 0.3 * i) * (axes.x + axes.z);
        for (const Vec3 lean : {Vec3{0}, axes.x, Vec3{40, 0, 3}}) {
            const auto hit = cast_ray(world, corner + up + lean, corner - up - lean);
            REQUIRE(hit);
            REQUIRE(near(hit->point, corner, 1e-8));
            REQUIRE(near(hit->normal, up));
        }
    }
}

TEST_CASE("A ray and a sphere stop on a mesh where they stop on the box that it wraps") {
    const double radius = GENERATE(0, 0.3);
    Dice dice(5);
    int hits = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const auto pieces = random_heap(dice);
        const Sphere sphere{20.0 * normalize(dice.vector(-1, 1)), radius};
        const Vec3 to = pieces[0].box.centre + dice.vector(-3, 3);
        const auto expected = cast(World(pieces), sphere, to);
        hits += expected.has_value();
        for (const int halvings : {0, 3}) {
            const auto hit =
                cast(World(cut_pieces(as_meshes(pieces), trial, halvings)), sphere, to);
            CAPTURE(radius, trial, halvings);
            REQUIRE(hit.has_value() == expected.has_value());
            if (!hit) continue;
            REQUIRE(near(hit->distance, expected->distance, 1e-8));
            REQUIRE(near(hit->point, expected->point, 1e-6));
            REQUIRE(near(hit->normal, expected->normal, 1e-6));
        }
    }
    CHECK(hits > 100);
}

TEST_CASE("A sphere outside a mesh overlaps it as it does the box that it wraps") {
    Dice dice(6);
    int overlaps = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const auto pieces = random_heap(dice);
        const Sphere sphere{dice.vector(-5, 5), dice.between(0, 4)};
        if (gap_to(pieces, sphere.centre) < 1e-9) continue;  // a mesh is hollow
        const auto expected = find_overlaps(World(pieces), sphere);
        const auto hits = find_overlaps(World(as_meshes(pieces)), sphere);
        CAPTURE(trial);
        REQUIRE(hits.size() == expected.size());
        for (std::size_t i = 0; i < hits.size(); ++i, ++overlaps) {
            REQUIRE(hits[i].piece == expected[i].piece);
            REQUIRE(near(hits[i].distance, expected[i].distance));
            REQUIRE(near(hits[i].point, expected[i].point, 1e-8));
        }
    }
    CHECK(overlaps > 100);
}

TEST_CASE("No ray slips through a mesh's inner edges, corners or T-junctions, from either side") {
    const Vec3 origin = GENERATE(Vec3{0}, Vec3{10'000, 0, 10'000});
    Dice dice(7);
    for (int trial = 0; trial < 200; ++trial) {
        // A square, with one triangle on one side of its diagonal and a fan on the other.
        const Axes axes = dice.box().axes;
        const Vec3 a = -axes.x - axes.z;
        const Vec3 b = axes.x - axes.z;
        const Vec3 junction = mix(a, -a, dice.between(0.2, 0.8));
        const Vec3 hub = (a + b + junction) / 3.0;
        Piece sheet = mesh_piece(
            {{a, -a, -b}, {junction, b, -a}, {hub, a, b}, {hub, b, junction}, {hub, junction, a}});
        sheet.box.centre = origin;
        const World world({sheet});

        const double share = dice.between(0.1, 0.9);
        for (const Vec3 target :
             {junction, hub, mix(a, -a, share), mix(hub, b, share), mix(junction, b, share)}) {
            const Vec3 facing = dice.whole(0, 1) == 0 ? axes.y : -axes.y;
            const Vec3 back = dice.between(1, 50) * (facing + dice.vector(-0.5, 0.5));
            const auto hit = cast_ray(world, origin + target + back, origin + target - back);
            CAPTURE(trial);
            REQUIRE(hit);
            REQUIRE(near(hit->point, origin + target, 1e-8));
            REQUIRE(near(hit->normal, facing, 1e-8));
        }
    }
}

TEST_CASE("A boom comes in at once, and goes back out by time and not by frames") {
    const World world({slab({3, -9, -9}, {4, 9, 9})});
    const Sphere pivot{Vec3{0}, 0.5};
    constexpr double endless = std::numeric_limits<double>::infinity();
    CHECK(near(boom_length(world, pivot, {6, 0, 0}, endless, 0), 2.5));
    CHECK(near(boom_length(world, pivot, {6, 0, 0}, 6, tick), 2.5));
    CHECK(near(boom_length(world, pivot, {6, 0, 0}, endless, 0, {sensor_layer}), 6));

    const Vec3 open{-6, 0, 0};
    CHECK(near(boom_length(world, pivot, open, 2, 0.15), 4));
    CHECK(near(boom_length(world, pivot, open, boom_length(world, pivot, open, 2, 0.1), 0.05), 4));
    CHECK_THROWS_AS(boom_length(world, pivot, open, -1, tick), std::invalid_argument);
    CHECK_THROWS_AS(boom_length(world, pivot, open, 2, -tick), std::invalid_argument);
}

TEST_CASE("What starts on a surface may leave it, and what starts inside is told so") {
    const World world({ground_slab, slab({3, 0, -9}, {4, 5, 9})});
    CHECK_FALSE(cast_ray(world, {0, 0, 0}, {-9, 0.1, 0}));
    CHECK(cast_ray(world, {0, 0, 0}, {0, -1, 0})->distance == 0);
    CHECK_FALSE(cast_ray(world, up, up));

    const auto along = cast_sphere(world, {{0, 0.5, 0}, 0.5}, {9, 0.5, 0});
    CHECK(along->piece == PieceId{2});
    CHECK(near(along->distance, 2.5));
    CHECK(near(along->point, {3, 0.5, 0}));

    const auto buried = cast_ray(world, {3.5, 1, 0}, {3.5, 1, 20});
    CHECK(buried->distance == 0);
    CHECK(buried->normal == Vec3{0, 0, -1});
    CHECK(cast_sphere(world, {{2.8, 1, 0}, 0.5}, {2.8, 1, 0})->normal == Vec3{-1, 0, 0});
}

TEST_CASE("A question sees only the layers that it asks about, as they are now") {
    constexpr Layers glass = 8;
    World world;
    const PieceId pane = world.add(slab({1, -1, -1}, {1, 1, 1}, glass));
    const PieceId door = world.add(slab({2, -1, -1}, {3, 1, 1}));
    const Vec3 eye{0};
    const Vec3 beyond{9, 0, 0};
    CHECK(cast_ray(world, eye, beyond)->piece == door);
    CHECK(cast_ray(world, eye, beyond, {glass | solid_layer})->piece == pane);
    CHECK_FALSE(cast_ray(world, eye, beyond, {.except = door}));

    world.move_to(door, {5.5, 0, 0});
    CHECK(near(cast_ray(world, eye, beyond)->distance, 2));
    world.advance(tick);
    CHECK(near(cast_ray(world, eye, beyond)->distance, 5));
}

TEST_CASE("The overlaps are the pieces that the sphere touches, with their depths") {
    Dice dice(4);
    for (int trial = 0; trial < 200; ++trial) {
        const World world(random_heap(dice));
        const Sphere sphere{dice.vector(-5, 5), dice.between(0, 4)};
        const auto hits = find_overlaps(world, sphere);
        auto hit = hits.begin();
        for (const Piece& piece : world.level().pieces()) {
            const double gap = gap_to({piece}, sphere.centre);
            if (gap > sphere.radius) continue;
            REQUIRE(hit != hits.end());
            REQUIRE(hit->piece == piece.id);
            if (gap > 1e-9) REQUIRE(near(hit->distance, gap - sphere.radius));
            ++hit;
        }
        REQUIRE(hit == hits.end());
    }
}

TEST_CASE("A sphere that is cast at loose triangles of any size stops at the first of them") {
    Dice dice(22);
    int hits = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const double size = std::pow(10, dice.between(-2, 0.5));
        std::vector<Triangle> triangles(trial % 2 == 0 ? 1 : 60);
        for (Triangle& each : triangles) {
            const Vec3 a = dice.vector(-0.5, 0.5);
            each = {a, a + size * dice.vector(-1, 1), a + size * dice.vector(-1, 1)};
        }
        const World world({mesh_piece(triangles)});
        for (int cast = 0; cast < 30; ++cast) {
            const Sphere sphere{dice.vector(-3, 3), dice.between(0.05, 0.6)};
            const Vec3 motion = 2.0 * (dice.vector(-1, 1) - sphere.centre);
            double first = 2;
            for (const Triangle& each : triangles) {
                first = std::min(first, sweep_triangle(sphere, motion, each).value_or(2));
            }
            const auto hit = cast_sphere(world, sphere, sphere.centre + motion);
            CAPTURE(trial, cast, first);
            REQUIRE(near(hit ? hit->distance / length(motion) : 2, first, 1e-5));
            hits += hit ? 1 : 0;
        }
    }
    CHECK(hits > 2000);
}

TEST_CASE("A question with a bad argument is refused") {
    const World world;
    const Vec3 nowhere{std::numeric_limits<double>::quiet_NaN()};
    CHECK_THROWS_AS(cast_ray(world, nowhere, up), std::invalid_argument);
    CHECK_THROWS_AS(cast_ray(world, up, nowhere), std::invalid_argument);
    CHECK_THROWS_AS(cast_sphere(world, {up, -1}, up), std::invalid_argument);
    CHECK_THROWS_AS(find_overlaps(world, {nowhere, 1}), std::invalid_argument);
}
