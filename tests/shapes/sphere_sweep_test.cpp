#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "lessons/warm_ups/answers.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

double gap_at(const Sphere& sphere, Vec3 motion, const Box& box, double time) {
    const Vec3 centre = sphere.centre + time * motion;
    return distance(centre, closest_point(box, centre)) - sphere.radius;
}

// The gap to a box only ever shrinks and then grows. The oracle narrows in on its least value,
// and then on the moment before that at which it is zero.
std::optional<double> first_touch_by_search(const Sphere& sphere, Vec3 motion, const Box& box) {
    const auto gap = [&](double time) { return gap_at(sphere, motion, box, time); };
    if (gap(0) <= 0) return 0.0;
    double low = 0;
    double high = 1;
    for (int i = 0; i < 60; ++i) {
        const double third = (high - low) / 3;
        if (gap(low + third) <= gap(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    if (gap(high) > 0) return std::nullopt;
    low = 0;
    for (int i = 0; i < 50; ++i) {
        const double middle = (low + high) / 2;
        (gap(middle) > 0 ? low : high) = middle;
    }
    return high;
}

}  // namespace

TEST_CASE("A sweep agrees with a search along the path") {
    Dice dice(13);
    int hits = 0;
    for (int i = 0; i < 3000; ++i) {
        Box box = dice.box();
        if (i % 4 == 0) box.half_size.z = 0;
        if (i % 3 == 0) box.axes = {};
        const Sphere sphere{dice.vector(-6, 6), dice.between(0.01, 1.5)};
        Vec3 motion = box.centre + dice.vector(-3, 3) - sphere.centre;
        if (i % 5 == 0) motion[i % 3] = 0;

        const auto found = sweep_sphere(sphere, motion, box);
        const auto expected = first_touch_by_search(sphere, motion, box);
        hits += expected > 0.0;
        if (near(found.value_or(-1), expected.value_or(-1))) continue;
        CAPTURE(sphere, motion, box, found, expected);
        FAIL("They differ");
    }
    CHECK(hits > 500);
}

TEST_CASE("A tiny sphere on a long path still meets a corner") {
    const auto time =
        sweep_sphere({{-1e4, 1 + 6e-7, 1}, 1e-6}, {2e4, 0, 0}, {.half_size = Vec3{1}});
    REQUIRE(time);
    CHECK(near(*time * 2e4, 1e4 - 1 - 8e-7));
}

TEST_CASE("A sphere that does not move hits only what it already touches") {
    CHECK(sweep_sphere({{0, 1.2, 0}, 0.5}, Vec3{0}, {.half_size = Vec3{1}}) == 0.0);
    CHECK(!sweep_sphere({{1.4, 1.4, 0}, 0.5}, Vec3{0}, {.half_size = Vec3{1}}));
}

TEST_CASE("A sphere that leaves a box ends just touching it") {
    Dice dice(14);
    for (int i = 0; i < 300; ++i) {
        const Box box = dice.box();
        const Sphere sphere{closest_point(box, dice.vector(-3, 3)), dice.between(0.01, 1.5)};
        const Vec3 direction = normalize(dice.vector(-1, 1));
        const double way = distance_to_leave(sphere, direction, box);
        REQUIRE(way > 0);
        REQUIRE(near(gap_at(sphere, direction, box, way), 0));
    }
}
