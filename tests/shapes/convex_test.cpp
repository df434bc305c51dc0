// The separating axis test and GJK, against oracles that build the whole Minkowski difference.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/box_gap.hpp"
#include "seamless/shapes/gjk.hpp"
#include "seamless/shapes/polygon_gap.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "support/dice.hpp"
#include "support/show_convex.hpp"

using namespace seamless;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Vec2 direction_at(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

ConvexPolygon moved(ConvexPolygon polygon, Vec2 offset) {
    for (Vec2& corner : polygon) corner += offset;
    return polygon;
}

// From one to six corners on an ellipse, either way round.
ConvexPolygon any_polygon(Dice& dice) {
    std::vector<double> angles(dice.whole(1, 6));
    for (double& angle : angles) angle = dice.between(0, 2 * std::numbers::pi);
    std::ranges::sort(angles);
    if (dice.whole(0, 1) == 0) std::ranges::reverse(angles);
    const Vec2 centre{dice.between(-30, 30), dice.between(-30, 30)};
    const Vec2 radii{dice.between(1, 80), dice.between(1, 80)};
    ConvexPolygon polygon;
    for (const double angle : angles) polygon.push_back(centre + radii * direction_at(angle));
    return polygon;
}

// On a small grid, so that many are parallel, touching, in one line, or have no area.
ConvexPolygon grid_polygon(Dice& dice) {
    const auto point = [&](int reach) {
        return Vec2{dice.whole(-reach, reach), dice.whole(-reach, reach)};
    };
    const Vec2 corner = point(2);
    const Vec2 u = point(1) * static_cast<double>(dice.whole(1, 2));
    const Vec2 v = point(1);
    if (dice.whole(0, 1) == 0) return {corner, corner + u, corner + v};
    return {corner, corner + u, corner + u + v, corner + v};
}

double distance_to_segment(Vec2 p, Vec2 q) {
    if (p == q) return length(p);
    return length(mix(p, q, std::clamp(dot(-p, q - p) / dot(q - p, q - p), 0.0, 1.0)));
}

// How far apart they are, or minus the smallest push. Every pair of points of the difference is
// tried as a side of it.
double signed_distance(const ConvexPolygon& a, const ConvexPolygon& b) {
    std::vector<Vec2> points;
    for (const Vec2 p : a) {
        for (const Vec2 q : b) points.push_back(p - q);
    }
    double to_rim = infinity;
    bool has_area = false;
    bool is_outside = false;
    for (const Vec2 p : points) {
        for (const Vec2 q : points) {
            const auto hand = [&](Vec2 r) {
                return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
            };
            const auto is_beyond = [&](Vec2 r) { return hand(r) < -1e-10; };
            if (p == q || std::ranges::any_of(points, is_beyond)) continue;
            to_rim = std::min(to_rim, distance_to_segment(p, q));
            has_area |= std::ranges::any_of(points, [&](Vec2 r) { return hand(r) > 1e-10; });
            is_outside |= hand({0, 0}) < 0;
        }
    }
    if (to_rim == infinity) return length(points[0]);
    return has_area && !is_outside ? -to_rim : to_rim;
}

SupportFunction shape_of(const ConvexPolygon& polygon, double rounding = 0) {
    return [=](Vec2 direction) { return support_point(polygon, direction) + rounding * direction; };
}

// Counts the cases that are apart, touching and overlapping, to show that a test met each kind.
struct Tally {
    int apart = 0;
    int touching = 0;
    int overlapping = 0;

    void add(double gap) { ++(gap > 1e-9 ? apart : gap < -1e-9 ? overlapping : touching); }
};

void check_polygons(const ConvexPolygon& a, const ConvexPolygon& b, Tally& tally) {
    const double truth = signed_distance(a, b);
    const Gap2 gap = polygon_gap(a, b);
    CAPTURE(a, b, truth, gap);
    tally.add(truth);
    REQUIRE(gjk_overlap(shape_of(a), shape_of(b)) == (truth <= 1e-9));
    REQUIRE(near(length(gap.normal), 1));
    if (truth > 1e-9) {
        REQUIRE((gap.width > 0 && gap.width <= truth + 1e-9));
    } else {
        REQUIRE(near(gap.width, truth));
        REQUIRE(near(signed_distance(moved(a, -gap.width * gap.normal), b), 0));
    }
}

std::vector<Vec3> corners_of(const Box& box) {
    std::vector<Vec3> corners;
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            for (const double z : {-1, 1}) {
                corners.push_back(to_world(box, Vec3{x, y, z} * box.half_size));
            }
        }
    }
    return corners;
}

// The least distance from any edge of `a` to `b`. Along an edge, it falls and then rises.
double from_edges(const Box& a, const Box& b) {
    const std::vector<Vec3> corners = corners_of(a);
    double least = infinity;
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned bit : {1U, 2U, 4U}) {
            if ((from & bit) != 0) continue;
            const auto distance_at = [&](double t) {
                const Vec3 point = mix(corners[from], corners[from | bit], t);
                return distance(point, closest_point(b, point));
            };
            double low = 0;
            double high = 1;
            while (high - low > 1e-9) {
                const double third = (high - low) / 3;
                if (distance_at(low + third) < distance_at(high - third)) {
                    high -= third;
                } else {
                    low += third;
                }
            }
            least = std::min(least, distance_at(low));
        }
    }
    return least;
}

// If two boxes meet at all, then an edge of one of them meets the other.
double distance_between(const Box& a, const Box& b) {
    return std::min(from_edges(a, b), from_edges(b, a));
}

// How far `a` must move that way to be wholly beyond `b`, corner by corner.
double push_needed(const Box& a, const Box& b, Vec3 direction) {
    const auto along = [direction](Vec3 corner) { return dot(corner, direction); };
    return along(std::ranges::max(corners_of(b), {}, along)) -
           along(std::ranges::min(corners_of(a), {}, along));
}

void check_boxes(const Box& a, const Box& b, Dice& dice, Tally& tally) {
    const double truth = distance_between(a, b);
    const Gap3 gap = box_gap(a, b);
    CAPTURE(a, b, truth, gap);
    tally.add(gap.width);
    REQUIRE(near(length(gap.normal), 1));
    REQUIRE(near(push_needed(a, b, gap.normal), -gap.width));
    REQUIRE((gap.width > 1e-7) == (truth > 1e-7));
    REQUIRE(gap.width <= truth + 1e-9);
    if (gap.width > 0) return;

    // The push is no longer than it need be: after it, they still touch.
    REQUIRE(distance_between({a.centre - gap.width * gap.normal, a.half_size, a.axes}, b) < 1e-7);
    for (int i = 0; i < 40; ++i) {
        const Vec3 other = normalize(gap.normal + dice.vector(-1, 1) * (i % 2 == 0 ? 0.05 : 20));
        REQUIRE(push_needed(a, b, other) >= -gap.width - 1e-9);
    }
}

}  // namespace

TEST_CASE("SAT and GJK agree with the whole Minkowski difference, on any polygons") {
    Dice dice(20);
    Tally tally;
    for (int i = 0; i < 500; ++i) {
        const ConvexPolygon a = any_polygon(dice);
        check_polygons(a, any_polygon(dice), tally);
    }
    CHECK(std::min(tally.apart, tally.overlapping) > 100);
}

TEST_CASE("SAT and GJK agree with it on polygons that are parallel, touching or flat") {
    Dice dice(21);
    Tally tally;
    for (int i = 0; i < 1500; ++i) {
        const ConvexPolygon a = grid_polygon(dice);
        check_polygons(a, grid_polygon(dice), tally);
    }
    CHECK(std::min({tally.apart, tally.touching, tally.overlapping}) > 50);
}

TEST_CASE("Points, and segments in one line, are parted though no side lies between them") {
    CHECK(polygon_gap({{0, 0}}, {{0, 2}}).width == 2);
    CHECK(polygon_gap({{0, 0}, {1, 1}}, {{3, 3}, {5, 5}}).width == 2);
    CHECK(polygon_gap({{0, 0}, {4, 4}}, {{3, 3}, {5, 5}}).width == 0);
}

TEST_CASE("GJK tells a millionth of a pixel's gap from an overlap, on rounded shapes too") {
    Dice dice(22);
    int tried = 0;
    for (int i = 0; i < 500; ++i) {
        const ConvexPolygon a = moved(any_polygon(dice), 90.0 * direction_at(i));
        const ConvexPolygon b = any_polygon(dice);
        const double truth = signed_distance(a, b);
        if (truth < 1) continue;
        CAPTURE(a, b, truth);
        REQUIRE_FALSE(gjk_overlap(shape_of(a, truth - 1e-6), shape_of(b)));
        REQUIRE(gjk_overlap(shape_of(a, truth + 1e-6), shape_of(b)));
        ++tried;
    }
    CHECK(tried > 200);
}

TEST_CASE("Polygons that have been pushed apart touch, and a hair more parts them") {
    Dice dice(23);
    for (int i = 0; i < 500; ++i) {
        const ConvexPolygon a = any_polygon(dice);
        const ConvexPolygon b = any_polygon(dice);
        const Gap2 gap = polygon_gap(a, b);
        if (gap.width > 0) continue;
        CAPTURE(a, b, gap);
        REQUIRE(gjk_overlap(shape_of(moved(a, -gap.width * gap.normal)), shape_of(b)));
        REQUIRE_FALSE(
            gjk_overlap(shape_of(moved(a, (1e-7 - gap.width) * gap.normal)), shape_of(b)));
    }
}

TEST_CASE("Fifteen axes agree with a search along every edge, on any boxes") {
    Dice dice(24);
    Tally tally;
    for (int i = 0; i < 200; ++i) {
        Box a = dice.box();
        const Box b = dice.box();
        a.centre = b.centre + dice.vector(-3, 3);
        check_boxes(a, b, dice, tally);
    }
    CHECK(std::min(tally.apart, tally.overlapping) > 50);
}

TEST_CASE("They agree on boxes that are parallel or nearly so, touching, or flat") {
    Dice dice(25);
    const auto on_grid = [&](int low, int high) {
        return Vec3{dice.whole(low, high), dice.whole(low, high), dice.whole(low, high)};
    };
    Tally tally;
    for (int i = 0; i < 300; ++i) {
        const Vec3 rot = i % 2 == 0 ? Vec3{0} : dice.vector(0, 6);
        const std::array twists{0.0, 1e-15, 1e-11, 1e-3, 1.0};
        const Box b{{0, 0, 0}, on_grid(0, 2), axes_from_rot(rot)};
        const Box a{to_world(b, on_grid(-2, 2)), on_grid(0, 2),
                    axes_from_rot(rot + Vec3{0, twists.at(i % 5), 0})};
        check_boxes(a, b, dice, tally);
    }
    CHECK(std::min({tally.apart, tally.touching, tally.overlapping}) > 30);
}
