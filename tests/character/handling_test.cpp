// How the walker feels in ordinary play: at kerbs, ledges, slopes and steep faces.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "support/near.hpp"
#include "support/scenery.hpp"

using namespace seamless;

namespace {

CourseBox block(double left, double right, double bottom, double top) {
    return {{(left + right) / 2, (bottom + top) / 2, 0}, {right - left, top - bottom, 40}};
}

// The most by which the speed of descent drops from one step to the next.
double worst_check_to_a_fall(const Path& path, int hz) {
    double worst = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        const double bend =
            path[i].body.position.y - 2 * path[i - 1].body.position.y + path[i - 2].body.position.y;
        worst = std::max(worst, bend * hz);
    }
    return worst;
}

// The most by which the speed of descent grows in one step, as a multiple of what gravity adds.
double worst_snap(const Path& path, const Course& course) {
    double worst = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        const double bend =
            path[i].body.position.y - 2 * path[i - 1].body.position.y + path[i - 2].body.position.y;
        worst = std::max(worst, -bend * course.hz * course.hz / course.player.gravity);
    }
    return worst;
}

}  // namespace

TEST_CASE("A walker passes under a lintel onto a kerb, and back, if it fits by a millimetre") {
    const double spare = GENERATE(0.1, 0.01, 0.001, -0.03);
    const double angle = GENERATE(0.2, 0.45, 0.7);
    const double speed = GENERATE(1, 4, 12);
    const int hz = GENERATE(30, 240);
    // The lintel's lower edge faces the kerb's edge, across the arc that the sphere rolls through.
    const Vec2 edge = Vec2{1, 0.25} + (1 + spare) * Vec2{-std::sin(angle), std::cos(angle)};
    const int steps = static_cast<int>(3 / speed * hz) + 8;
    Course course{{wide_floor, step_of(0.25), block(edge.x - 0.01, edge.x, edge.y, 3)},
                  test_player({-1, 0.5, 0}, speed),
                  go_right,
                  steps,
                  hz};
    course.player.inertia = 0.1;
    CAPTURE(spare, angle, speed, hz);
    CHECK((end_of(run_course(course)).x > 1.2) == (spare > 0));

    course.player.start = {2, 0.75, 0};
    course.script = {{1, {-1, 0}}};
    CHECK((end_of(run_course(course)).x < 0) == (spare > 0));
}

TEST_CASE("Stairs under a ceiling that only just lets the player by cost it no speed") {
    const double speed = GENERATE(2, 8);
    const double way = GENERATE(1, -1);
    Course course{{wide_floor},
                  test_player(way > 0 ? Vec3{-1, 0.5, 0} : Vec3{6, 2.5, 0}, speed),
                  {{1, {way, 0}}},
                  static_cast<int>(420 / speed)};
    course.player.inertia = 0.2;
    for (int i = 0; i < 8; ++i) course.boxes.push_back(block(1 + 0.5 * i, 20, 0, 0.25 + 0.25 * i));
    const Vec3 in_the_open = end_of(run_course(course));

    const double pitch = std::atan(0.5);
    const Vec3 middle = Vec3{2.75, 1.125, 0} + turn_about_z({0, 1.02 + 0.05, 0}, pitch);
    course.boxes.push_back({middle, {4, 0.1, 40}, {0, 0, pitch}});
    const Path path = run_course(course);
    CAPTURE(speed, way);
    CHECK(near(end_of(path), in_the_open, 1e-4));
    CHECK(stays_grounded(path));
}

TEST_CASE("A running jump clears a slope by as much as it clears a floor") {
    const auto clearance = [&](double degrees, double speed) {
        Course course{{ramp_of(degrees)}, test_player(on_ramp(degrees, -10), speed)};
        course.script = {{1, {1, 0}}, {10, {1, 0, true}}};
        course.player.jump_speed = 4;
        const double slope = std::tan(glm::radians(degrees));
        double most = 0;
        for (const Mover& mover : run_course(course)) {
            const Vec3 moved = mover.body.position - course.player.start;
            most = std::max(most, moved.y - slope * moved.x);
        }
        return most;
    };
    const double speed = GENERATE(4, 10);
    CHECK(near(clearance(GENERATE(10, 22, 40), speed), clearance(0, speed), 1e-6));
}

TEST_CASE("A jump from the edge of a stair is no higher than one from the floor") {
    const int step = GENERATE(9, 10, 11, 12);
    const Course course{
        {wide_floor, step_of(0.25)}, test_player({0, 0.5, 0}), {{1, {1, 0}}, {step, {1, 0, true}}}};
    CHECK(run_course(course)[step].body.velocity.y < 8);
}

TEST_CASE("Pushing at a steep face does not slow the slide down it, at any rate") {
    const double degrees = GENERATE(50, 80);
    const double inertia = GENERATE(0, 0.15, 0.5);
    const int hz = GENERATE(30, 240, 1000);
    Course course{{ramp_of(degrees)}, test_player(on_ramp(degrees), 7), go_right, hz, hz};
    course.player.inertia = inertia;
    const double frictionless = 20 * std::sin(glm::radians(degrees)) / 2;
    const double slid = distance(end_of(run_course(course)), course.player.start);
    CAPTURE(degrees, inertia, hz);
    CHECK(near(slid, frictionless, 0.04 * frictionless));
}

TEST_CASE("Steering across a steep face turns a slide, and does not add a run to it") {
    Course course{{ramp_of(50)}, test_player(on_ramp(50), 7), {{31, {0, 1}}}, 31};
    const Path path = run_course(course);
    REQUIRE(path[30].body.velocity.x < -4);
    const Vec3 turned = path[31].body.velocity;
    CHECK((turned.x < -3 && turned.z > 4.5));
    CHECK(std::hypot(turned.x, turned.z) < 7.5);  // the face has turned some fall outwards since
}

TEST_CASE("Running at an overhang or a sloping ceiling adds nothing to a fall") {
    const double degrees = GENERATE(100, 120, 150);
    const int hz = GENERATE(60, 1000);
    Course course{{ramp_of(degrees)}, test_player(on_ramp(degrees), 10), go_right, hz / 2, hz};
    CAPTURE(degrees, hz);
    const Body last = run_course(course).back().body;
    CHECK(near(last.velocity.y, -10, 1e-6));
}

TEST_CASE("A drop within StepHeight is walked down, and a deeper one is fallen down") {
    const double height = GENERATE(0.1, 0.3, 0.32, 0.5, 0.7, 2);
    const double speed = GENERATE(0.5, 4, 15);
    const Input heading = GENERATE(Input{-1, 0}, Input{-0.8, 0.6});
    const int hz = GENERATE(30, 240);
    const Course course{{wide_floor, step_of(height)},
                        test_player({1.33, height + 0.5, 0}, speed),
                        {{1, heading}},
                        static_cast<int>((1.5 / speed + 0.6) * hz),
                        hz};
    const Path path = run_course(course);
    CAPTURE(height, speed, heading.z, hz);
    CHECK(near(end_of(path).y, 0.5, 1e-6));
    if (height <= 0.3) CHECK(stays_grounded(path));
    if (height > 0.3) CHECK(worst_snap(path, course) < 2);
}

TEST_CASE("A fall never slows as it leaves a ledge, or the end of a ramp") {
    const double degrees = GENERATE(0, 25);
    const double speed = GENERATE(0.3, 1, 2, 4, 15);
    const int hz = GENERATE(30, 60, 1000);
    Course course{{ramp_of(degrees)},
                  test_player(on_ramp(degrees, -30 + 0.6 * speed), speed),
                  {{1, {-1, 0}}},
                  static_cast<int>((0.6 / speed + 1.2) * hz),
                  hz};
    const Path path = run_course(course);
    CAPTURE(degrees, speed, hz);
    REQUIRE(!path.back().grounded);
    CHECK(worst_check_to_a_fall(path, hz) < 0.25);
}

TEST_CASE("A crack in the floor, and stairs of any size, are not ledges") {
    const double speed = GENERATE(1, 5, 20);
    const double run = GENERATE(0.1, 0.2, 0.5);
    const double rise = std::min(run, 0.25);
    Course course{{block(-9, 1, -1, 0), block(1.2, 2, -1, 0), block(2, 40, -9, -10 * rise)},
                  test_player({0, 0.5, 0}, speed),
                  go_right,
                  static_cast<int>(480 / speed)};
    for (int i = 1; i < 10; ++i) course.boxes.push_back(block(2, 2 + i * run, -9, -i * rise));
    const Path path = run_course(course);
    CAPTURE(speed, run);
    CHECK(near(end_of(path).y, 0.5 - 10 * rise, 1e-6));
    CHECK(stays_grounded(path));
}

TEST_CASE("Too big for a gap, a player leaves along it, and not through the floor") {
    const double half_width = GENERATE(1, 39);
    const CourseBox roof{{0, 1.1, 0}, {2 * half_width, 1, 2 * half_width}};
    const Course course{{wide_floor, roof}, test_player({0, 0.25, 0}, 4, 0.4), {}, 5};
    const Vec3 end = end_of(run_course(course));
    CAPTURE(half_width, end);
    // From under the wide roof there is no way out that is near enough.
    CHECK(near(end.y, half_width == 1 ? 0.4 : 0.25, 1e-6));
}

TEST_CASE("A player of any size walks, and climbs a kerb to scale") {
    const double radius = GENERATE(0.001, 0.01, 100);
    const Course course{{{{0, -radius, 0}, Vec3{80, 2, 80} * radius},
                         {Vec3{12, 0, 0} * radius, Vec3{20, 1, 20} * radius}},
                        test_player(radius * up, 8 * radius, radius),
                        go_right};
    CHECK(near(end_of(run_course(course)) / radius, {8, 1.5, 0}, 1e-3));
}

TEST_CASE("A walker gets into a corridor that is exactly as wide as it is") {
    const int hz = GENERATE(30, 60, 240);
    const double side = GENERATE(1, -1);
    Course course{{wide_floor, {{0, 1, 1}, {40, 2, 1}}, {{11, 1, -1}, {20, 2, 1}}},
                  test_player({0, 0.5, 0}),
                  {{1, {0.8, 0.6}}, {hz / 5, {0.8, 0.6 * side}}},
                  2 * hz,
                  hz};
    course.player.inertia = GENERATE(0, 0.2);
    CAPTURE(hz, side, course.player.inertia);
    CHECK(end_of(run_course(course)).x > 2);
}

TEST_CASE("A groove that is no steeper than ground holds a player still, and lets it jump") {
    const double tilt = GENERATE(0.01, 0.4);
    Course course{{ramp_of(60), ramp_of(-60)}, test_player({0, 1.5, 0}), {}, 120};
    for (CourseBox& face : course.boxes) {
        face.pos = turn_about_x(face.pos, tilt);
        face.rot.x = tilt;
    }
    const Path path = run_course(course);
    CHECK(path.back().wedged);
    CHECK(final_shake(path) < 1e-8);
}

TEST_CASE("Rolling onto a tall kerb does not throw a walker onto a taller block behind it") {
    const double speed = GENERATE(4, 7, 14);
    Course course{{wide_floor, step_of(0.48), block(1.02, 9, 0, 1)},
                  test_player({0.5, 0.5, 0}, speed),
                  go_right};
    course.player.step_height = 0.49;
    CHECK(highest_y(run_course(course)) < 0.99);
}

TEST_CASE("Stepping down a stair adds no speed to a fall from the ledge beyond it") {
    const double speed = GENERATE(10, 15, 20, 30);
    for (int phase = 0; phase < 10; ++phase) {
        const double start = -1 + 0.05 * phase;
        const Course course{{block(-9, 0, -1, 0), block(0, 0.7, -1, -0.25)},
                            test_player({start, 0.5, 0}, speed),
                            go_right,
                            15};
        CAPTURE(speed, start);
        REQUIRE(run_course(course).back().body.velocity.y > -20 * 15 / 60.0);
    }
}
