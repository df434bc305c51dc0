#include "exercise.hpp"
#include "seamless/shapes/rotation.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

const Box left_tile{{-1, -0.5, 0}, {1, 0.5, 1}};  // their tops are at y = 0, and meet at x = 0
const Box right_tile{{1, -0.5, 0}, {1, 0.5, 1}};

std::optional<Clearance> cleared(const std::vector<Box>& boxes, const Sphere& sphere) {
    Nearby nearby{boxes};
    return exercise::push_clear(nearby, sphere);
}

void expect_centre(const std::vector<Box>& boxes, const Sphere& sphere,
                   std::optional<Vec3> expected) {
    CAPTURE(boxes, sphere);
    const auto clear = cleared(boxes, sphere);
    const auto centre = clear ? std::optional{clear->centre} : std::nullopt;
    expect_that(centre && expected ? near(*centre, *expected, 1e-7) : centre == expected, centre,
                expected);
}

void expect_normals(const std::vector<Box>& boxes, const Sphere& sphere,
                    const std::vector<Vec3>& expected) {
    CAPTURE(boxes, sphere);
    INFO("These are the normals of the planes, the deepest contact's first.");
    std::vector<Vec3> normals;
    if (const auto clear = cleared(boxes, sphere)) {
        for (const Plane& plane : clear->planes) normals.push_back(plane.normal);
    }
    const auto same = [](Vec3 a, Vec3 b) { return near(a, b); };
    expect_that(std::ranges::equal(normals, expected, same), normals, expected);
}

// Two slabs that meet along the z axis, each `lean` radians from upright.
std::vector<Box> groove(double lean) {
    std::vector<Box> slabs;
    for (const double side : {1, -1}) {
        const Axes axes = axes_from_rot({0, 0, -side * lean});
        slabs.push_back({side * 0.5 * axes.x, {0.5, 20, 1}, axes});
    }
    return slabs;
}

void expect_count(double distance, double radius, int expected) {
    CAPTURE(distance, radius);
    expect(exercise::count_substeps(distance, radius), expected);
}

void expect_velocity(Vec3 before, Vec3 after, Vec3 expected) {
    CAPTURE(before, after);
    expect_near(exercise::without_launch(before, after), expected);
}

}  // namespace

TEST_CASE("A sphere that overlaps nothing stays where it is", "[push_clear]") {
    expect_centre({left_tile}, {{-1, 2, 0}, 0.5}, Vec3{-1, 2, 0});
}

TEST_CASE("A sphere that is sunk in a floor is lifted out", "[push_clear]") {
    expect_centre({left_tile}, {{-1, 0.4, 0}, 0.5}, Vec3{-1, 0.5, 0});
}

TEST_CASE("A sphere that is only touching gets no plane", "[push_clear]") {
    expect_centre({left_tile}, {{-1, 0.5, 0}, 0.5}, Vec3{-1, 0.5, 0});
    expect_normals({left_tile}, {{-1, 0.5, 0}, 0.5}, {});
}

TEST_CASE("A buried edge neither moves the sphere nor gives a plane", "[push_clear]") {
    expect_centre({right_tile, left_tile}, {{-0.1, 0.4, 0}, 0.5}, Vec3{-0.1, 0.5, 0});
    expect_normals({right_tile, left_tile}, {{-0.1, 0.4, 0}, 0.5}, {up});
}

TEST_CASE("A real edge pushes along its own normal", "[push_clear]") {
    expect_centre({left_tile}, {{0.24, 0.32, 0}, 0.5}, Vec3{0.3, 0.4, 0});
}

TEST_CASE("A floor and a wall both push, and each gives a plane", "[push_clear]") {
    const Box wall{{0.5, 1, 0}, {0.5, 1, 1}};
    expect_centre({wall, left_tile}, {{-0.45, 0.4, 0}, 0.5}, Vec3{-0.5, 0.5, 0});
    expect_normals({wall, left_tile}, {{-0.45, 0.4, 0}, 0.5}, {up, {-1, 0, 0}});
}

TEST_CASE("The text's floor and leaning wall push by (-4.75, 3, 0) mm", "[push_clear]") {
    const Sphere sphere{{-1, 0.122, 0}, 0.125};
    const Axes leaning{{0.8, 0.6, 0}, {-0.6, 0.8, 0}, {0, 0, 1}};
    const Box wall{sphere.centre + 0.623 * leaning.x, {0.5, 2, 1}, leaning};
    INFO(
        "The sphere is 3 mm into the floor and 2 mm into the wall. Those are the planes' offsets.");
    expect_centre({left_tile, wall}, sphere, Vec3{-1.00475, 0.125, 0});
}

TEST_CASE("In a groove, the push clears both sides at once", "[push_clear]") {
    for (const double lean : {1.2, 0.25}) {
        const double resting = 0.5 / std::sin(lean);
        expect_centre(groove(lean), {{0.01, resting - 0.1, 0}, 0.5}, Vec3{0, resting, 0});
    }
}

TEST_CASE("A centre inside a box gives nothing", "[push_clear]") {
    expect_centre({left_tile}, {{-1, -0.1, 0}, 0.5}, std::nullopt);
    expect_centre({left_tile}, {{-1, 0, 0}, 0.5}, std::nullopt);
}

TEST_CASE("A floor and a ceiling too close together give nothing", "[push_clear]") {
    expect_centre({left_tile, {{-1, 1.4, 0}, {1, 0.5, 1}}}, {{-1, 0.44, 0}, 0.5}, std::nullopt);
}

TEST_CASE("A push longer than the radius gives nothing", "[push_clear]") {
    expect_centre(groove(0.05), {{0, 8, 0}, 0.5}, std::nullopt);
}

TEST_CASE("A move shorter than half the radius is one part", "[count_substeps]") {
    expect_count(0.1, 0.5, 1);
}

TEST_CASE("A longer move is split until no part is over half the radius", "[count_substeps]") {
    expect_count(0.3, 0.5, 2);
    expect_count(10.0 / 60, 0.125, 3);
}

TEST_CASE("An exact number of half-radii needs no extra part", "[count_substeps]") {
    expect_count(0.75, 0.5, 3);
}

TEST_CASE("Rounding adds no part, but a real excess does", "[count_substeps]") {
    expect_count(0.75 + 1e-12, 0.5, 3);
    expect_count(0.75 + 1e-5, 0.5, 4);
}

TEST_CASE("No move at all is still one part", "[count_substeps]") {
    expect_count(0, 0.5, 1);
}

TEST_CASE("There are at most 64 parts, even when an int could not count them", "[count_substeps]") {
    expect_count(100, 0.5, 64);
    expect_count(1e12, 0.5, 64);
}

TEST_CASE("A lip does not launch a runner", "[without_launch]") {
    expect_velocity({10, 0, 2}, {9.8, 1.25, 2}, {9.8, 0, 2});
}

TEST_CASE("A floor still stops a fall, and a slope still slows one", "[without_launch]") {
    expect_velocity({3, -5, 0}, {3, 0, 0}, {3, 0, 0});
    expect_velocity({0, -4, 0}, {2, -2, 0}, {2, -2, 0});
}

TEST_CASE("A fall is not turned into a rise", "[without_launch]") {
    expect_velocity({10, -1, 0}, {9, 2, 0}, {9, 0, 0});
}

TEST_CASE("A jump along a wall keeps its upward speed", "[without_launch]") {
    expect_velocity({3, 4, 1}, {0, 4, 1}, {0, 4, 1});
}

TEST_CASE("A jump that clips an edge rises no faster than it did", "[without_launch]") {
    expect_velocity({6, 2, 0}, {4, 4, 0}, {4, 2, 0});
}

TEST_CASE("A ceiling may end a rise, or turn it downwards", "[without_launch]") {
    expect_velocity({1, 4, 0}, {1, 0, 0}, {1, 0, 0});
    expect_velocity({6, 2, 0}, {2, -2, 0}, {2, -2, 0});
}
