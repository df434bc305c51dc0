#include <optional>

#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

// The normal of a slope that rises towards +x.
Vec3 slope_of(double degrees) {
    return {-std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0};
}

void expect_walkable(Vec3 normal, double slope_limit, bool expected) {
    CAPTURE(normal, slope_limit);
    expect(exercise::is_walkable(normal, slope_limit), expected);
}

void expect_along(Vec3 velocity, Vec3 ground_normal, Vec3 expected) {
    CAPTURE(velocity, ground_normal);
    expect_near(exercise::along_ground(velocity, ground_normal), expected);
}

void expect_wall(Vec3 wall_normal, Vec3 ground_normal, Vec3 expected) {
    CAPTURE(wall_normal, ground_normal);
    expect_near(exercise::wall_on_ground(wall_normal, ground_normal), expected);
}

// Something that the player touches at `point`. Its surface, straight above that, is at `height`.
struct Obstacle {
    Vec3 point;
    double height;
    double slope = 0;  // of that surface, in degrees
};

void expect_step(const Obstacle& obstacle, double top, bool expected, double slope_limit = 45) {
    const Vec3 point = obstacle.point;
    CAPTURE(point, top, obstacle.height, obstacle.slope, slope_limit);
    const auto drop = [&](Vec3 target, double from) -> std::optional<Vec3> {
        if (from < target.y) FAIL("The probe was dropped from below its target.");
        if (distance(target, point) > 1e-9) FAIL("The probe was not dropped onto the point.");
        if (from < obstacle.height) return std::nullopt;
        return slope_of(obstacle.slope);
    };
    const auto is_ground = [&](Vec3 normal) { return normal.y >= slope_of(slope_limit).y; };
    expect(exercise::is_kerb(point, top, drop, is_ground), expected);
}

}  // namespace

TEST_CASE("a flat floor is ground", "[is_walkable]") {
    expect_walkable(up, 45, true);
}

TEST_CASE("an upright wall is not ground", "[is_walkable]") {
    expect_walkable({-1, 0, 0}, 45, false);
}

TEST_CASE("a ceiling is not ground, although it is flat", "[is_walkable]") {
    expect_walkable(-up, 45, false);
}

TEST_CASE("a slope of 44 degrees is within a limit of 45, and one of 46 is not", "[is_walkable]") {
    expect_walkable(slope_of(44), 45, true);
    expect_walkable(slope_of(46), 45, false);
}

TEST_CASE("the limit may be any number of degrees", "[is_walkable]") {
    expect_walkable(slope_of(30), 20, false);
    expect_walkable(slope_of(60), 70, true);
}

TEST_CASE("it does not matter which way a slope faces", "[is_walkable]") {
    expect_walkable({0, 0.8, 0.6}, 45, true);
    expect_walkable({0.48, 0.6, -0.64}, 45, false);
}

TEST_CASE("a slope at the limit is ground, even after rounding", "[is_walkable]") {
    expect_walkable(up, 0, true);
    expect_walkable(slope_of(45.000001), 45, true);
}

TEST_CASE("a slope a hundredth of a degree past the limit is not ground", "[is_walkable]") {
    expect_walkable(slope_of(45.01), 45, false);
}

TEST_CASE("on a flat floor, a horizontal run is unchanged", "[along_ground]") {
    expect_along({8, 0, 2}, up, {8, 0, 2});
}

TEST_CASE("running uphill keeps its horizontal speed and rises", "[along_ground]") {
    expect_along({8, 0, 0}, {-0.6, 0.8, 0}, {8, 6, 0});
}

TEST_CASE("running downhill keeps its horizontal speed and sinks", "[along_ground]") {
    expect_along({-8, 0, 0}, {-0.6, 0.8, 0}, {-8, -6, 0});
}

TEST_CASE("running across a slope stays horizontal", "[along_ground]") {
    expect_along({0, 0, 5}, {-0.6, 0.8, 0}, {0, 0, 5});
}

TEST_CASE("gravity does not move a player who stands on a slope", "[along_ground]") {
    expect_along({0, -3, 0}, {-0.6, 0.8, 0}, {0, 0, 0});
}

TEST_CASE("ground may slope along x and z at once", "[along_ground]") {
    expect_along({4, 1, -2}, {0.36, 0.8, -0.48}, {4, -3, -2});
}

TEST_CASE("an upright wall on a flat floor is itself", "[wall_on_ground]") {
    expect_wall({-0.6, 0, 0.8}, up, {-0.6, 0, 0.8});
}

TEST_CASE("a steep face on a flat floor loses its y, and is not normalised", "[wall_on_ground]") {
    expect_wall({-0.8, 0.6, 0}, up, {-0.8, 0, 0});
}

TEST_CASE("an upright wall on a slope is still itself", "[wall_on_ground]") {
    expect_wall({0, 0, -1}, {-0.6, 0.8, 0}, {0, 0, -1});
}

TEST_CASE("a flat ceiling over a ramp blocks the way uphill", "[wall_on_ground]") {
    expect_wall(-up, {-0.6, 0.8, 0}, {-0.75, 0, 0});
}

TEST_CASE("beside a steep bank, walking downhill leads into the bank", "[wall_on_ground]") {
    expect_wall({0, 0.6, -0.8}, {-0.6, 0.8, 0}, {0.45, 0, -0.8});
}

TEST_CASE("ground that slopes along z tilts the wall along z", "[wall_on_ground]") {
    expect_wall({-0.8, 0.6, 0}, {0, 0.8, 0.6}, {-0.8, 0, -0.45});
}

TEST_CASE("a ceiling that is parallel to the ground blocks nothing", "[wall_on_ground]") {
    expect_wall({0.6, -0.8, 0}, {-0.6, 0.8, 0}, {0, 0, 0});
}

TEST_CASE("a low edge with a flat top is a step", "[is_kerb]") {
    expect_step({.point = {2, 0.25, 1}, .height = 0.25}, 0.3, true);
}

TEST_CASE("a steep face, touched at the very same point, is a wall", "[is_kerb]") {
    expect_step({.point = {2, 0.25, 1}, .height = 0.25, .slope = 60}, 0.3, false);
}

TEST_CASE("an edge that is too high is a wall, and needs no probe", "[is_kerb]") {
    expect_step({.point = {2, 0.35, 1}, .height = 0.35}, 0.3, false);
}

TEST_CASE("a tall wall, touched low down, gives the probe no landing", "[is_kerb]") {
    expect_step({.point = {2, 0.5, 1}, .height = 3}, 0.8, false);
}

TEST_CASE("a step that is touched on its side has its top further up", "[is_kerb]") {
    expect_step({.point = {2, 0.5, 1}, .height = 0.7}, 0.8, true);
}

TEST_CASE("the top of a step may be a gentle slope", "[is_kerb]") {
    expect_step({.point = {2, 0.25, 1}, .height = 0.25, .slope = 20}, 0.3, true);
}

TEST_CASE("the slope limit says how gentle that must be", "[is_kerb]") {
    expect_step({.point = {2, 0.25, 1}, .height = 0.25, .slope = 20}, 0.3, false, 10);
}

TEST_CASE("the eighth stair is a step, like the first", "[is_kerb]") {
    expect_step({.point = {-8.5, 2, 0}, .height = 2}, 2.05, true);
}

TEST_CASE("an edge exactly at the greatest height is a step", "[is_kerb]") {
    expect_step({.point = {2, 0.3, 1}, .height = 0.3}, 0.3, true);
}
