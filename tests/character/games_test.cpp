// What games do to actors: crowds, cabins, presses, teleports, and levels as they are modelled.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <array>
#include <numbers>

#include "lessons/instruments/as_mesh.hpp"
#include "seamless/seamless.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"
#include "support/worlds.hpp"

using namespace seamless;

namespace {

Actor adult_at(Vec3 feet) {
    return {.position = feet + 0.9 * up, .radius = 0.3, .height = 1.8, .step_height = 0.25};
}

Piece moving(Piece piece, Vec3 velocity, double period = 0) {
    piece.motion = {velocity, period};
    return piece;
}

// A floor, a roof and four walls round a space 2 m square.
std::vector<Piece> cabin(double headroom, Vec3 velocity) {
    std::vector<Piece> pieces{slab({-1, -0.1, -1}, {1, 0, 1}),
                              slab({-1, headroom, -1}, {1, headroom + 0.1, 1})};
    for (const double side : {-1.05, 1.0}) {
        pieces.push_back(slab({side, 0, -1}, {side + 0.05, headroom, 1}));
        pieces.push_back(slab({-1, 0, side}, {1, headroom, side + 0.05}));
    }
    for (Piece& piece : pieces) piece = moving(piece, velocity);
    return pieces;
}

// The corners of a section, in x and y, drawn out along z, and rounded as a model file would.
Piece extruded(const std::vector<Vec2>& section) {
    const auto corner = [](Vec2 at, double z) { return Vec3{glm::vec3{at.x, at.y, z}}; };
    std::vector<Triangle> triangles;
    for (std::size_t i = 1; i < section.size(); ++i) {
        const Vec2 from = section[i - 1];
        const Vec2 to = section[i];
        triangles.push_back({corner(from, -9), corner(to, -9), corner(to, 9)});
        triangles.push_back({corner(from, -9), corner(to, 9), corner(from, 9)});
    }
    return mesh_piece(triangles);
}

}  // namespace

TEST_CASE("Stairs with bevelled or rounded noses are climbed at full speed") {
    const Vec2 bevel = GENERATE(Vec2{0.02, 0.02}, Vec2{0.01, 0.05}, Vec2{0.1, 0.15});
    const int facets = GENERATE(1, 5);
    const double speed = GENERATE(0.7, 6);
    std::vector<Vec2> section{{-5, 0}};
    for (int stair = 0; stair < 6; ++stair) {
        const Vec2 foot{1 + 0.3 * stair, 0.2 * stair};
        section.push_back(foot);
        for (int facet = 0; facet <= facets; ++facet) {
            const double angle = std::numbers::pi / 2 * facet / facets;
            section.push_back(foot + Vec2{0, 0.2} + bevel * Vec2{1 - cos(angle), sin(angle) - 1});
        }
    }
    section.emplace_back(20, 1.2);
    World world({extruded(section)});
    Actor actor = adult_at({0, 0, 0});
    run_for(static_cast<int>(std::lround(252 / speed)), actor, world, speed);
    CAPTURE(bevel, facets, speed);
    CHECK(near(actor.position, {4.2, 2.1, 0}, 1e-3));
}

TEST_CASE("A wall of thin ledges is not a ladder, and a 45 degree face of floats is ground") {
    std::vector<Piece> ledges{ground_slab, slab({2, 0, -5}, {3, 4, 5})};
    for (int i = 1; i < 20; ++i)
        ledges.push_back(slab({1.97, 0.2 * i - 0.05, -5}, {2, 0.2 * i, 5}));
    World wall(ledges);
    Actor actor = adult_at({0, 0, 0});
    run_for(180, actor, wall, 4, 0.5);
    CHECK(near(actor.position.y, 0.9, 1e-6));

    World ramp({extruded({{-5, 0}, {1.1, 0}, {2.3, 1.2}, {3.4, 2.3}, {4.7, 3.6}, {20, 3.6}})});
    actor = adult_at({0, 0, 0});
    run_for(120, actor, ramp, 3);
    CHECK(near(actor.position, {6, 4.5, 0}, 1e-3));
}

TEST_CASE("A rising groove is walked up") {
    Course course{{ramp_of(60), ramp_of(-60)}, test_player({0, 1.01, 0}), {{20, {0, -1}}}, 80};
    for (CourseBox& face : course.boxes) {
        face.pos = turn_about_x(face.pos, 0.3);
        face.rot.x = 0.3;
    }
    const Path path = run_course(course);
    CHECK(end_of(path).z < -3.9);
    CHECK(end_of(path).y > 2.1);
    CHECK(path.back().grounded);
}

TEST_CASE("A jump is as high at any step rate") {
    const int hz = GENERATE(30, 60, 240);
    const Course course{{wide_floor}, test_player(0.5 * up), {{2, {0, 0, true}}}, hz, hz};
    CHECK(near(highest_y(run_course(course)), 0.5 + 1.6, 1e-9));
}

TEST_CASE("No distance is lost in the open air, at any speed") {
    const double speed = GENERATE(10, 1e3, 1e5, 1e8);
    World world({ground_slab});
    Actor actor{.position = {0, 5, 0}, .velocity = {speed, 0, 0}, .radius = 0.1};
    world.advance(tick);
    move_character(actor, world);
    CHECK(near(actor.position.x, speed * tick, 1e-12 * speed));
}

TEST_CASE("A walker keeps its pace on triangles of a centimetre") {
    std::vector<Triangle> triangles;
    const auto at = [](int x, int z) { return Vec3{0.01 * x, 0.002 * sin(x) * cos(z), 0.01 * z}; };
    for (int x = -40; x < 240; ++x) {
        for (int z = -30; z < 30; ++z) {
            triangles.push_back({at(x, z), at(x + 1, z), at(x, z + 1)});
            triangles.push_back({at(x + 1, z + 1), at(x + 1, z), at(x, z + 1)});
        }
    }
    World world({mesh_piece(triangles)});
    Actor actor = adult_at({0, 0.003, 0});
    run_for(30, actor, world, 4);
    CHECK(near(actor.position.x, 2, 1e-6));
    CHECK(actor.ground.has_value());
}

TEST_CASE("Passengers ride together, side by side or one on another, in any order of moving") {
    const Vec3 velocity = GENERATE(Vec3{20, 0, 0}, Vec3{-7, 9, 3}, Vec3{0, -15, 0});
    World world(cabin(4, velocity));
    std::array actors{adult_at({0.7, 0, 0}), adult_at({0.1, 0, 0}), adult_at({0.7, 1.8, 0})};
    if (GENERATE(false, true)) std::ranges::reverse(actors);
    const std::array starts = actors;
    for (Actor& actor : actors) actor.body = world.add(body_of(actor));
    for (int step = 0; step < 60; ++step) {
        world.advance(tick);
        for (Actor& actor : actors) {
            REQUIRE_FALSE(run(actor, world).crushed);
            world.place(actor.body, actor.position);
        }
    }
    CAPTURE(velocity);
    for (int i = 0; i < 3; ++i)
        CHECK(near(actors[i].position, starts[i].position + velocity, 1e-6));
}

TEST_CASE("A crouch changes the body, and standing needs room, before or after advance") {
    const double headroom = GENERATE(1.79, 1.81);
    const bool is_after = GENERATE(false, true);
    World world(cabin(headroom, {0, GENERATE(-8, 8), 0}));
    Actor actor = adult_at({0, 0, 0});
    actor.body = world.add(body_of(actor));
    REQUIRE(change_height(actor, world, 1));
    CHECK(near(bounds_at(world.piece(actor.body), world.pose(actor.body)).high.y, 1));
    run_for(10, actor, world);
    if (is_after) world.advance(tick);
    CHECK(change_height(actor, world, 1.8) == (headroom > 1.8));
}

TEST_CASE("A press keeps an actor crushed, above the floor, until there is room") {
    const bool is_mesh = GENERATE(false, true);
    const Piece press = moving(slab({-2, 2, -2}, {2, 5, 2}), -4.0 * up, 2);
    World world({slab({-9, -0.01, -9}, {9, 0, 9}), is_mesh ? as_mesh(press) : press});
    Actor actor = adult_at({0, 0, 0});
    for (int step = 1; step <= 120; ++step) {
        const bool crushed = run_for(1, actor, world).crushed;
        CAPTURE(is_mesh, step);
        if (step != 3 && step != 117) REQUIRE(crushed == (step > 3 && step < 117));
        REQUIRE(near(actor.position, 0.9 * up, 1e-6));
    }
}

TEST_CASE("An actor that is put in the solid comes out upwards or sideways") {
    const double depth = GENERATE(0.2, 0.8, 1.1);
    World world({slab({-9, -0.05, -9}, {9, 0, 9}), slab({-1, 0, -1}, {1, 3, 1})});
    Actor actor = adult_at({GENERATE(0.0, 0.9, 4.0), -depth, 0.1});
    run_for(90, actor, world);
    CAPTURE(depth, actor.position);
    CHECK(actor.ground.has_value());
    CHECK(actor.position.y > 0.899);
}

TEST_CASE("A closed mesh that is a sensor is entered once and left once") {
    World world({ground_slab, as_mesh(slab({2, -1, -3}, {8, 5, 3}, sensor_layer))});
    Actor actor = adult_at({0, 0, 0});
    std::size_t entered = 0;
    std::size_t left = 0;
    for (int step = 0; step < 120; ++step) {
        const Moved moved = run_for(1, actor, world, 5);
        entered += moved.entered.size();
        left += moved.left.size();
    }
    CHECK((entered == 1 && left == 1));
}

TEST_CASE("A ring of bodies pins a player, unless they nudge each other apart") {
    const double nudge_speed = GENERATE(0, 3);
    World world({ground_slab});
    std::vector<Actor> actors{adult_at({0, 0, 0})};
    for (int i = 0; i < 6; ++i)
        actors.push_back(adult_at(turn_about_y({0.65, 0, 0}, 0.3 + 1.047 * i)));
    for (Actor& actor : actors) {
        actor.nudge_speed = nudge_speed;
        actor.body = world.add(body_of(actor));
    }
    for (int step = 0; step < 120; ++step) {
        world.advance(tick);
        for (Actor& actor : actors) {
            run(actor, world, &actor == actors.data() ? 3 : 0);
            world.place(actor.body, actor.position);
        }
    }
    CHECK((actors[0].position.x > 2) == (nudge_speed > 0));
}
