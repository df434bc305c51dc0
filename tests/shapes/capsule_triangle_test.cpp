// Segments, triangles and capsules, against searches that know only how to measure a distance.

#include <catch2/catch_test_macros.hpp>

#include "seamless/shapes/capsule_shape.hpp"
#include "seamless/shapes/sphere_segment.hpp"
#include "seamless/shapes/sphere_triangle.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"
#include "support/spine.hpp"

using namespace seamless;

namespace {

// On a coarse grid, things are often parallel, touching, in a line or in one place.
Vec3 some_point(Dice& dice, bool on_grid) {
    return on_grid ? round(dice.vector(-2, 2)) / 2.0 : dice.vector(-2, 2);
}

Triangle some_triangle(Dice& dice, bool on_grid) {
    Triangle triangle{some_point(dice, on_grid), some_point(dice, on_grid),
                      some_point(dice, on_grid)};
    const int kind = dice.whole(0, 11);
    if (kind == 0) triangle.c = mix(triangle.a, triangle.b, 0.25);
    if (kind == 1) triangle.c = triangle.b = triangle.a;
    if (kind == 2) triangle.c = triangle.a + up;
    return triangle;
}

Box some_box(Dice& dice, bool on_grid) {
    return on_grid ? Box{some_point(dice, true), abs(some_point(dice, true))} : dice.box();
}

Capsule some_capsule(Dice& dice, bool on_grid) {
    if (on_grid) return {{2.0 * some_point(dice, true), 0.5}, 0.5 * dice.whole(0, 3)};
    return {{dice.vector(-3, 3), dice.between(0.1, 1.5)}, dice.between(0, 2)};
}

double searched_distance(const Triangle& triangle, Vec3 point) {
    return least_of(
        [&](double s) {
            const Vec3 left = mix(triangle.a, triangle.b, s);
            const Vec3 right = mix(triangle.a, triangle.c, s);
            return least_of([&](double t) { return distance(mix(left, right, t), point); }, 50);
        },
        50);
}

// This leans on closest_on_triangle, which has its own test below.
double gap_between(const Capsule& capsule, const Triangle& triangle) {
    const auto gap_at = [&](double share) {
        const Vec3 point = capsule.foot.centre + share * capsule.stretch * up;
        return distance(point, closest_on_triangle(triangle, point));
    };
    return least_of(gap_at, 45) - capsule.foot.radius;
}

double gap_between(const Capsule& capsule, const Box& box) {
    return spine_distance(capsule, box) - capsule.foot.radius;
}

// Returns whether they touched.
template <class Shape>
bool check_contact(const Capsule& capsule, const Shape& shape) {
    const double gap = gap_between(capsule, shape);
    const auto contact = capsule_contact(capsule, shape);
    CAPTURE(capsule.foot, capsule.stretch, gap);
    if (!contact) {
        REQUIRE(gap > 0);
        return false;
    }
    if (gap < 1e-6 - capsule.foot.radius) {  // the spine is in the shape
        REQUIRE(contact->depth >= capsule.foot.radius - 1e-6);
        return true;
    }
    REQUIRE(near(contact->depth, -gap, 1e-7));
    REQUIRE(near(gap_between({{contact->point, 0}}, shape), 0, 1e-7));
    Capsule pushed = capsule;
    pushed.foot.centre += (contact->depth + 0.01) * contact->normal;
    REQUIRE(near(gap_between(pushed, shape), 0.01, 1e-7));
    return true;
}

// Returns whether it hit on the way. Between convex shapes, the gap has one dip.
template <class Shape>
bool check_sweep(const Capsule& capsule, Vec3 motion, const Shape& shape) {
    const auto gap_at = [&](double time) {
        const Sphere foot{capsule.foot.centre + time * motion, capsule.foot.radius};
        return gap_between({foot, capsule.stretch}, shape);
    };
    const auto time = sweep_capsule(capsule, motion, shape);
    CAPTURE(capsule.foot, capsule.stretch, motion, time);
    if (time) REQUIRE(gap_at(*time) < 1e-7);
    if (time == 0.0) return false;
    REQUIRE(least_of([&](double share) { return gap_at(share * time.value_or(1)); }, 30) > -1e-7);
    return time.has_value();
}

}  // namespace

TEST_CASE("No point of a segment is nearer than the closest") {
    Dice dice(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const bool on_grid = trial % 2 == 0;
        const Vec3 from = some_point(dice, on_grid);
        const Vec3 to = trial % 10 == 0 ? from : some_point(dice, on_grid);
        const Vec3 point = some_point(dice, on_grid);
        const auto searched = [&](Vec3 other) {
            return least_of([&](double t) { return distance(mix(from, to, t), other); });
        };
        CAPTURE(from, to, point);
        const Vec3 closest = closest_on_segment({from, to}, point);
        REQUIRE(near(distance(closest, point), searched(point)));
        REQUIRE(near(searched(closest), 0));
    }
}

TEST_CASE("No point of a triangle is nearer than the closest") {
    Dice dice(2);
    for (int trial = 0; trial < 600; ++trial) {
        const Triangle triangle = some_triangle(dice, trial % 2 == 0);
        const Vec3 point = some_point(dice, trial % 2 == 0);
        CAPTURE(triangle.a, triangle.b, triangle.c, point);
        const Vec3 closest = closest_on_triangle(triangle, point);
        REQUIRE(near(distance(closest, point), searched_distance(triangle, point), 1e-8));
        REQUIRE(near(searched_distance(triangle, closest), 0, 1e-8));
    }
}

TEST_CASE("A capsule's contact with a box or a triangle is the least push that frees it") {
    Dice dice(3);
    int touched = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        CAPTURE(trial);
        const bool on_grid = trial % 2 == 0;
        const Capsule capsule = some_capsule(dice, on_grid);
        touched += check_contact(capsule, some_box(dice, on_grid));
        touched += check_contact(capsule, some_triangle(dice, on_grid));
    }
    CHECK(touched > 800);
}

TEST_CASE("A swept capsule stops at its first touch of a box or a triangle") {
    Dice dice(4);
    int hit = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        CAPTURE(trial);
        const bool on_grid = trial % 2 == 0;
        const Capsule capsule = some_capsule(dice, on_grid);
        const Vec3 aim = some_point(dice, on_grid) - capsule.foot.centre;
        const Vec3 motion = trial % 25 == 0 ? Vec3{0} : 2.0 * aim;
        hit += check_sweep(capsule, motion, some_box(dice, on_grid));
        hit += check_sweep(capsule, motion, some_triangle(dice, on_grid));
    }
    CHECK(hit > 400);
}
