#include <catch2/catch_test_macros.hpp>

#include "lessons/instruments/as_mesh.hpp"
#include "lessons/instruments/seams.hpp"
#include "lessons/sphere/plain_ray.hpp"
#include "seamless/world/mesh.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/worlds.hpp"

using namespace seamless;

TEST_CASE("Away from seams, a plain ray agrees with the library's on boxes, balls and meshes") {
    Dice dice(19);
    int hits = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const World world({{.box = dice.box()},
                           as_mesh({.box = dice.box()}),
                           {.box = {dice.vector(-3, 3)}, .rounding = 1},
                           {.box = dice.box(), .layers = sensor_layer}});
        const Segment ray{40.0 * normalize(dice.vector(-1, 1)), dice.vector(-3, 3)};
        const auto expected = cast_ray(world, ray.from, ray.to);
        const auto hit = cast_plain_ray(world, ray);
        REQUIRE(hit.has_value() == expected.has_value());
        if (!hit) continue;
        ++hits;
        REQUIRE(hit->piece == expected->piece);
        REQUIRE(near(hit->fraction * distance(ray.from, ray.to), expected->distance, 1e-7));
    }
    CHECK(hits > 50);
}

TEST_CASE("A plain ray falls between chapter 19's two tiles, and the library's does not") {
    const World world({{.box = {{1.9, 0, 0}, Vec3{0.1}}}, {.box = {{2.1, 0, 0}, Vec3{0.1}}}});
    const Segment ray{{2, 1, 0}, {2, -1, 0}};
    CHECK_FALSE(cast_plain_ray(world, ray));
    CHECK(cast_ray(world, ray.from, ray.to));
}

TEST_CASE("Plain rays leak through a mesh's seams, and the library's do not") {
    Dice dice(20);
    int leaks = 0;
    for (int trial = 0; trial < 20; ++trial) {
        const Vec3 top = up + dice.vector(-0.3, 0.3);
        const Piece fold = mesh_piece({{top, -up, Vec3{-1, 0, 1}}, {-up, top, Vec3{1, 0, 1}}});
        const World world({fold});
        const Vec3 eye = Vec3{0, 0, -9} + dice.vector(-3, 3);
        for (const Vec3 target : seam_targets(fold, eye)) {
            const Segment ray{eye, 2.0 * target - eye};
            leaks += !cast_plain_ray(world, ray);
            REQUIRE(cast_ray(world, ray.from, ray.to));
        }
    }
    CHECK(leaks > 0);
}

TEST_CASE("At 90 m/s the ends of the steps find half of the wires, and the path finds them all") {
    World world({ground_slab});
    for (int i = 0; i < 30; ++i) {
        const double x = 1.02 + 1.1 * i;
        world.add(slab({x, 0.9, -1}, {x + 0.05, 0.95, 1}, sensor_layer));
    }
    Actor actor{.position = {0, 0.9, 0}, .radius = 0.35, .height = 1.8};
    std::size_t by_ends = 0;
    std::size_t by_path = 0;
    for (int step = 0; step < 25; ++step) {
        const Sensors before = actor.sensors;
        const Moved moved = run_for(1, actor, world, 90);
        const Crossings crossings = entered_and_left(before, moved.entered, actor.sensors);
        REQUIRE(crossings.entered == moved.entered);
        REQUIRE(crossings.left == moved.left);
        by_path += crossings.entered.size();
        by_ends += entered_and_left(before, {}, actor.sensors).entered.size();
    }
    CHECK(by_path == 30);
    CHECK((by_ends >= 14 && by_ends <= 16));
}
