#include "exercise.hpp"
#include "seamless/shapes/rotation.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

void expect_time(Vec3 offset, Vec3 motion, double radius, std::optional<double> expected) {
    CAPTURE(offset, motion, radius);
    const auto time = exercise::time_to_reach(offset, motion, radius);
    expect_that(time && expected ? near(*time, *expected) : time == expected, time, expected);
}

void expect_distance(const Sphere& sphere, Vec3 direction, const Box& box, double expected) {
    CAPTURE(sphere, direction, box);
    expect_near(exercise::distance_to_leave(sphere, direction, box), expected, 1e-6);
}

const Box cube{{0, 0, 0}, {1, 1, 1}};

}  // namespace

TEST_CASE("A point that heads straight for the origin stops a radius short", "[time_to_reach]") {
    expect_time({-5, 0, 0}, {8, 0, 0}, 1, 0.5);
    expect_time({0, 0, 6}, {0, 0, -16}, 2, 0.25);
}

TEST_CASE("A point that passes to one side arrives later", "[time_to_reach]") {
    expect_time({-10, 3, 0}, {20, 0, 0}, 5, 0.3);
}

TEST_CASE("A point that passes too far to one side never arrives", "[time_to_reach]") {
    expect_time({-10, 6, 0}, {20, 0, 0}, 5, std::nullopt);
}

TEST_CASE("A point that only grazes the radius arrives", "[time_to_reach]") {
    expect_time({-8, 5, 0}, {16, 0, 0}, 5, 0.5);
}

TEST_CASE("The very end of the motion counts, and nothing after it", "[time_to_reach]") {
    expect_time({-5, 0, 0}, {4, 0, 0}, 1, 1.0);
    expect_time({-5, 0, 0}, {3, 0, 0}, 1, std::nullopt);
}

TEST_CASE("A point that is going away never arrives", "[time_to_reach]") {
    expect_time({5, 0, 0}, {8, 0, 0}, 1, std::nullopt);
}

TEST_CASE("A point that starts within the radius is there at time 0", "[time_to_reach]") {
    expect_time({0.5, 0, 0}, {-8, 0, 0}, 1, 0.0);
    expect_time({0.5, 0, 0}, {8, 0, 0}, 1, 0.0);
    expect_time({0, 1, 0}, {0, 8, 0}, 1, 0.0);
}

TEST_CASE("A point that does not move is there already, or never", "[time_to_reach]") {
    expect_time({0.5, 0, 0}, {0, 0, 0}, 1, 0.0);
    expect_time({5, 0, 0}, {0, 0, 0}, 1, std::nullopt);
}

TEST_CASE("A very long motion still tells a near miss from a hit", "[time_to_reach]") {
    INFO("Work out the nearest point itself: subtracting huge squares rounds the radius away.");
    expect_time({-1048576, 0.0011, 0}, {2097152, 0, 0}, 0.001, std::nullopt);
    expect_time({-1048576, 0.0009, 0}, {2097152, 0, 0}, 0.001, 0.5);
}

TEST_CASE("From the middle of a box, it is half the box and a radius", "[distance_to_leave]") {
    expect_distance({{0, 0, 0}, 0.5}, up, cube, 1.5);
}

TEST_CASE("The far side is the one that the direction leads to", "[distance_to_leave]") {
    expect_distance({{0.7, 0, 0}, 0.5}, {1, 0, 0}, cube, 0.8);
    expect_distance({{0.7, 0, 0}, 0.5}, {-1, 0, 0}, cube, 2.2);
}

TEST_CASE("A centre outside the box may have to go right through it", "[distance_to_leave]") {
    expect_distance({{0, 1.4, 0}, 0.5}, up, cube, 0.1);
    expect_distance({{0, 1.4, 0}, 0.5}, -up, cube, 2.9);
}

TEST_CASE("A slanting way out is longer", "[distance_to_leave]") {
    expect_distance({{0, 0, 0}, 0.5}, {0.8, 0.6, 0}, {{0, 0, 0}, {9, 1, 9}}, 2.5);
}

TEST_CASE("Past an edge or a corner, the sphere is clear one radius on", "[distance_to_leave]") {
    expect_distance({{0, 0, 0}, 0.5}, normalize(Vec3{1, 1, 0}), cube, std::sqrt(2.0) + 0.5);
    expect_distance({{0, 0, 0}, 0.5}, normalize(Vec3{1, 1, 1}), cube, std::sqrt(3.0) + 0.5);
}

TEST_CASE("A box may be rotated, and away from the origin", "[distance_to_leave]") {
    const Box box{{10, 20, 30}, {3, 1, 2}, axes_from_rot({0.3, 0.5, 0.7})};
    expect_distance({box.centre, 0.5}, box.axes.z, box, 2.5);
}

TEST_CASE("A plate has a far side too", "[distance_to_leave]") {
    expect_distance({{0, 0, -0.1}, 0.5}, {0, 0, 1}, {{0, 0, 0}, {2, 2, 0}}, 0.6);
}

TEST_CASE("The box or the sphere may be very large", "[distance_to_leave]") {
    expect_distance({{-500.4, 0, 0}, 0.5}, {1, 0, 0}, {{0, 0, 0}, {500, 1, 1}}, 1000.9);
    expect_distance({{0, -40, 0}, 50}, up, cube, 91);
}
