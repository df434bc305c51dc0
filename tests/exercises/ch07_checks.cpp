#include <numbers>

#include "exercise.hpp"
#include "support/expect.hpp"
#include "support/near_shapes.hpp"

using namespace seamless;
using std::numbers::pi;

namespace {

void expect_vector(const std::string& text, std::optional<Vec3> expected) {
    CAPTURE(text);
    const std::optional<Vec3> got = exercise::parse_vector(text);
    expect_that(got && expected ? near(*got, *expected) : got == expected, got, expected);
}

// cos(pi / 2) comes out as 6.123234e-17, and a report full of those hides the real mistake.
Vec3 without_noise(Vec3 axis) {
    return round(axis * 1e12) / 1e12 + 0.0;  // adding 0 turns -0 into 0
}

void expect_axes(Vec3 rot, const Axes& expected) {
    CAPTURE(rot);
    const Axes got = exercise::axes_from_rot(rot);
    expect_near(Axes{without_noise(got.x), without_noise(got.y), without_noise(got.z)}, expected);
}

void expect_point(const Box& box, Vec3 sides, Vec3 expected) {
    CAPTURE(box, sides);
    expect_near(exercise::point_on_box(box, sides), expected);
}

}  // namespace

TEST_CASE("three numbers are x, y and z, in that order", "[parse_vector]") {
    expect_vector("1,2,3", Vec3{1, 2, 3});
}

TEST_CASE("zero is a number like any other", "[parse_vector]") {
    expect_vector("0,0,0", Vec3{0, 0, 0});
}

TEST_CASE("spaces, signs, exponents and a final f are all allowed", "[parse_vector]") {
    expect_vector(" -5.0f , +.5,1e-3 ", Vec3{-5, 0.5, 0.001});
}

TEST_CASE("an angle may be given by name", "[parse_vector]") {
    expect_vector("XM_PIDIV2, 0, -XM_PI", Vec3{pi / 2, 0, -pi});
}

TEST_CASE("fewer than three numbers are refused", "[parse_vector]") {
    for (const char* text : {"1,2", "1 2 3", ""}) expect_vector(text, std::nullopt);
}

TEST_CASE("more than three are refused, as when a comma is typed for a point", "[parse_vector]") {
    expect_vector("2, 0,5, 1", std::nullopt);
}

TEST_CASE("one bad number spoils the vector, wherever it comes", "[parse_vector]") {
    for (const char* text : {"one,2,3", "1,2.5m,3", "1,2,nan"}) expect_vector(text, std::nullopt);
}

TEST_CASE("an empty part is not a zero", "[parse_vector]") {
    for (const char* text : {"1,,3", "1,2,", "1,2,3,"}) expect_vector(text, std::nullopt);
}

TEST_CASE("an unrotated box has the world's axes", "[axes_from_rot]") {
    expect_axes({0, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
}

TEST_CASE("a rotation of 90 degrees about z takes x to y", "[axes_from_rot]") {
    expect_axes({0, 0, pi / 2}, {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}});
}

TEST_CASE("a rotation of 90 degrees about x takes y to z", "[axes_from_rot]") {
    expect_axes({pi / 2, 0, 0}, {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}});
}

TEST_CASE("a rotation of 90 degrees about y takes z to x", "[axes_from_rot]") {
    expect_axes({0, pi / 2, 0}, {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}});
}

TEST_CASE("the rotation about z comes before the rotation about x", "[axes_from_rot]") {
    expect_axes({pi / 2, 0, pi / 2}, {{0, 0, 1}, {-1, 0, 0}, {0, -1, 0}});
}

TEST_CASE("the rotation about x comes before the rotation about y", "[axes_from_rot]") {
    expect_axes({pi / 2, pi / 2, 0}, {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}});
}

TEST_CASE("three rotations that are not right angles", "[axes_from_rot]") {
    const double angle = std::atan2(3, 4);  // its cosine is 0.8 and its sine 0.6
    expect_axes(Vec3{angle}, {{0.856, 0.48, -0.192}, {-0.192, 0.64, 0.744}, {0.48, -0.6, 0.64}});
}

TEST_CASE("at the origin, an unrotated box's corner is its half size", "[point_on_box]") {
    expect_point({{0, 0, 0}, {3, 1, 2}}, {1, 1, 1}, {3, 1, 2});
}

TEST_CASE("the walk starts from the box's centre", "[point_on_box]") {
    expect_point({{10, 20, 30}, {3, 1, 2}}, {1, 1, 1}, {13, 21, 32});
}

TEST_CASE("a side of -1 goes the other way, and a side of 0 stays", "[point_on_box]") {
    expect_point({{10, 20, 30}, {3, 1, 2}}, {-1, 0, 0}, {7, 20, 30});
    expect_point({{10, 20, 30}, {3, 1, 2}}, {0, -1, -1}, {10, 19, 28});
}

TEST_CASE("on a rotated box, the walk follows the box's own axes", "[point_on_box]") {
    const Box box{{4, 3, 2}, {2.5, 1, 1}, {{0.8, 0.6, 0}, {-0.6, 0.8, 0}, {0, 0, 1}}};
    expect_point(box, {1, 0, 0}, {6, 4.5, 2});
    expect_point(box, {1, 1, -1}, {5.4, 5.3, 1});
}

TEST_CASE("each half size goes with its own axis, wherever that points", "[point_on_box]") {
    expect_point({{0, 0, 0}, {3, 1, 2}, {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}, {1, -1, 1}, {2, 3, -1});
}
