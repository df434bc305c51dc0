#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

std::string name_of(CapsulePart part) {
    if (part == CapsulePart::Side) return "Side";
    return part == CapsulePart::Foot ? "Foot" : "Head";
}

void expect_part(Vec3 foot_normal, Vec3 head_normal, CapsulePart expected) {
    CAPTURE(foot_normal, head_normal);
    expect(name_of(exercise::nearest_part(foot_normal, head_normal)), name_of(expected));
}

void expect_closest(Vec3 from, Vec3 to, Vec3 point, Vec3 expected) {
    CAPTURE(from, to, point);
    expect_near(exercise::closest_on_segment({from, to}, point), expected);
}

// The head's top is at y = 1.25, and would go to y = 2.
void expect_headroom(const Box& box, bool expected) {
    const Sphere head{{0, 1, 0}, 0.25};
    const double rise = 0.75;
    CAPTURE(head, rise, box);
    Nearby nearby{{box}};
    expect(exercise::has_headroom(nearby, head, rise), expected);
}

}  // namespace

TEST_CASE("A floor is nearest to the foot", "[nearest_part]") {
    expect_part(up, up, CapsulePart::Foot);
}

TEST_CASE("A ceiling is nearest to the head", "[nearest_part]") {
    expect_part(-up, -up, CapsulePart::Head);
}

TEST_CASE("A rail above the foot and below the head is nearest to the side", "[nearest_part]") {
    expect_part({-0.6, -0.8, 0}, {-0.8, 0.6, 0}, CapsulePart::Side);
}

TEST_CASE("A wall that leans is nearest to one end, however slight the lean", "[nearest_part]") {
    const Vec3 leaning_back = normalize(Vec3{-1, 1e-6, 0});
    const Vec3 leaning_over = normalize(Vec3{-1, -1e-6, 0});
    expect_part(leaning_back, leaning_back, CapsulePart::Foot);
    expect_part(leaning_over, leaning_over, CapsulePart::Head);
}

TEST_CASE("A wall that is level with the foot is the foot's", "[nearest_part]") {
    expect_part({-1, 0, 0}, {-1, 0, 0}, CapsulePart::Foot);
    expect_part({-1, 0, 0}, {-0.6, 0.8, 0}, CapsulePart::Foot);
}

TEST_CASE("A hanging sign that is level with the head is the head's", "[nearest_part]") {
    expect_part({-0.6, -0.8, 0}, {-1, 0, 0}, CapsulePart::Head);
}

TEST_CASE("A point alongside drops straight on to the segment", "[closest_on_segment]") {
    expect_closest({0, 0, 0}, {1, 0, 0}, {0.25, 3, 0}, {0.25, 0, 0});
}

TEST_CASE("A segment may have any length, place and direction", "[closest_on_segment]") {
    expect_closest({1, 0, 1}, {9, 0, 7}, {2, 0, 8}, {5, 0, 4});
    expect_closest({0, 5, 0}, {0, 4.9, 0}, {7, 4.98, -7}, {0, 4.98, 0});
}

TEST_CASE("A point beyond an end is nearest to that end", "[closest_on_segment]") {
    expect_closest({1, 0, 0}, {5, 0, 0}, {-2, 1, 0}, {1, 0, 0});
    expect_closest({1, 0, 0}, {5, 0, 0}, {6, 0, 9}, {5, 0, 0});
}

TEST_CASE("A point on the segment is its own closest point", "[closest_on_segment]") {
    expect_closest({0, 0, 0}, {2, 4, 6}, {1, 2, 3}, {1, 2, 3});
}

TEST_CASE("A segment with no length is a point", "[closest_on_segment]") {
    expect_closest({1, 2, 3}, {1, 2, 3}, {4, 5, 6}, {1, 2, 3});
}

TEST_CASE("There is room under a high ceiling", "[has_headroom]") {
    expect_headroom({{0, 3, 0}, {5, 0.5, 5}}, true);
}

TEST_CASE("There is none under a low one", "[has_headroom]") {
    expect_headroom({{0, 2.499, 0}, {5, 0.5, 5}}, false);
}

TEST_CASE("The edge of a beam can be in the way without being overhead", "[has_headroom]") {
    expect_headroom({{0.7, 2.2, 0}, {0.5, 0.5, 5}}, false);
}

TEST_CASE("The head may not pass through a thin shelf", "[has_headroom]") {
    expect_headroom({{0, 1.375, 0}, {5, 0, 5}}, false);
}

TEST_CASE("A wall that the head only brushes is no obstacle", "[has_headroom]") {
    INFO("A sphere that touches already is hit at time 0. Sweep one that is a little smaller.");
    expect_headroom({{0.75, 0, 0}, {0.5, 5, 5}}, true);
}

TEST_CASE("A ceiling of exactly the player's height leaves room", "[has_headroom]") {
    expect_headroom({{0, 2.5, 0}, {5, 0.5, 5}}, true);
}
