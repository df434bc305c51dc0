#include "lessons/rectangles/circle_rect.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <limits>

#include "seamless/flat/real_rect.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

const TurnedRect chapters_rect = turned_rect({200, 200}, {80, 40}, std::atan2(3, 4));

Vec2 any_point(Dice& dice, double low, double high) {
    return {dice.between(low, high), dice.between(low, high)};
}

// Tries a point every 1/500 of the way along each side.
double distance_to_rim(const TurnedRect& rect, Vec2 point) {
    const std::array<Vec2, 4> corners = corners_of(rect);
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t side = 0; side < 4; ++side) {
        for (int part = 0; part < 500; ++part) {
            const Vec2 trial = mix(corners[side], corners[(side + 1) % 4], part / 500.0);
            least = std::min(least, distance(trial, point));
        }
    }
    return least;
}

}  // namespace

TEST_CASE("a turned rectangle's closest point is on its rim, and none there is closer") {
    Dice dice(61);
    int outside = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const TurnedRect rect =
            turned_rect(any_point(dice, -50, 50), any_point(dice, 1, 50), dice.between(-4, 4));
        const Vec2 point = any_point(dice, -120, 120);
        REQUIRE(near(out_of_frame(rect, into_frame(rect, point)), point));

        const Vec2 closest = closest_on_rect(rect, point);
        REQUIRE(distance(closest, point) <= distance_to_rim(rect, point) + 1e-9);
        if (near(closest, point)) continue;
        ++outside;
        REQUIRE(distance_to_rim(rect, closest) <= 0.1);
    }
    CHECK(outside > 100);
}

TEST_CASE("bounds overlap while the circle is 35 pixels clear of the rectangle") {
    const Circle circle{{273, 86}, 60};
    CHECK(penetrates(bounds_of(chapters_rect), bounds_of(circle)));
    CHECK(near(distance(closest_on_rect(chapters_rect, circle.centre), circle.centre), 60 + 35));
}

TEST_CASE("inside a turned rectangle, rounding invents normals unless there is a tolerance") {
    int inside = 0;
    int invented = 0;
    for (int x = 100; x < 300; ++x) {
        for (int y = 100; y < 300; ++y) {
            const Vec2 offset = Vec2{x, y} - closest_on_rect(chapters_rect, {x, y});
            if (length(offset) > 0.01) continue;
            ++inside;
            if (direction_of(offset, 0)) ++invented;
            REQUIRE(!direction_of(offset));
        }
    }
    CAPTURE(inside, invented);
    CHECK(invented > inside / 50);
}

TEST_CASE("acos of a rounded cosine can be NaN, and angle_between is not") {
    int failures = 0;
    for (int y = 0; y < 50; ++y) {
        const Vec2 v{1, y};
        if (std::isnan(std::acos(dot(normalize(v), normalize(v))))) ++failures;
        REQUIRE(near(angle_between(v, v), 0, 1e-7));
    }
    CHECK(failures > 0);
}

TEST_CASE("a fall onto the chapter's slope is 80 along the normal and 60 across it") {
    const auto [along, across] = split_by_normal({0, 100}, {0.6, -0.8});
    CHECK(near(along, Vec2{-48, 64}));
    CHECK(near(across, Vec2{48, 36}));
}

TEST_CASE("a circle is pushed straight out of another, even from its very centre") {
    CHECK(near(push_from_circle({{30, -40}, 20}, {{0, 0}, 40}), Vec2{6, -8}));
    CHECK(push_from_circle({{30, -40}, 10}, {{0, 0}, 40}) == Vec2{0});
    CHECK(length(push_from_circle({{3, 4}, 1}, {{3, 4}, 2})) == 3);
}
