// The faults that chapters 12 and 13 describe, each with its cure off and on.

#include <catch2/catch_test_macros.hpp>

#include <cmath>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "lessons/swept/push_in_turn.hpp"
#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/step_seamless.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

constexpr double radius = 0.125;
const CourseBox upright_plate{{3, 1, 0}, {8, 4, 0}, {0, glm::radians(90.0), 0}};
const Course two_tiles{{{{-1, -0.5, 0}, {2, 1, 2}}, {{1, -0.5, 0}, {2, 1, 2}}}};

Path run_with(const SeamlessParts& parts, const Course& course) {
    return play(course, [&](auto&&... arguments) { step_seamless(arguments..., parts); });
}

// Of 100 runs at the plate, whose starts are spread over `spacing`, how many end beyond it.
template <class Run>
int count_through_plate(double speed, double spacing, Run run) {
    int through = 0;
    for (int i = 0; i < 100; ++i) {
        const PlayerSettings player =
            test_player({-spacing * (i + 0.5) / 100, radius, 0}, speed, radius);
        through += end_of(run({{wide_floor, upright_plate}, player, go_right, 30})).x > 3 ? 1 : 0;
    }
    return through;
}

}  // namespace

TEST_CASE("The buried edge of chapter 9's catch is found, loses, and is then out of reach") {
    const SearchedLevel level(pieces_of(two_tiles));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    const auto clear = push_clear(nearby, {{-0.021, radius - 9.8 / 3600, 0}, radius});
    REQUIRE(clear);
    CHECK(near(clear->centre, {-0.021, radius, 0}));
    REQUIRE(report.used.size() == 1);
    REQUIRE(report.discarded.size() == 1);
    CHECK(near(report.used[0].depth, 0.0027, 5e-5));
    CHECK(near(report.discarded[0].depth, 0.0009, 5e-5));
}

TEST_CASE("Just past a seam, the face wins a tie that depth alone cannot settle") {
    const SearchedLevel level(pieces_of(two_tiles));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    for (const double x : {-1.5e-9, 1.5e-9}) {
        const Sphere sphere{{x, 0.122, 0}, radius};
        const auto left = find_feature_contact(sphere, level.pieces()[0].box);
        const auto right = find_feature_contact(sphere, level.pieces()[1].box);
        CHECK(near(left->depth, right->depth, 1e-16));
        CHECK(left->normal != right->normal);
        CHECK(deepest_contact(nearby, sphere)->normal == up);
    }
}

TEST_CASE("In the very middle of a groove, every cut gives the same side") {
    const Sphere sphere{{-0.24, 0, 0}, radius};
    const auto normal_in = [&](const Course& course) {
        const SearchedLevel level(pieces_of(course));
        StepReport report;
        Nearby nearby(level, level.bounds(), report);
        return deepest_contact(nearby, sphere)->normal;
    };
    const Course groove{corner_of(60, 0)};
    for (int seed = 1; seed <= 20; ++seed) {
        CHECK(near(normal_in(cut_course(groove, seed)), normal_in(groove)));
    }
}

TEST_CASE(
    "In a corner of 40 degrees one push leaves three quarters of the depth, and planes none") {
    const SearchedLevel level(pieces_of({corner_of(40, 0)}));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    const Sphere sunk{{-0.3, 0, 0}, radius};
    Sphere pushed = sunk;
    const auto push_once = [&] {
        const auto contact = deepest_contact(nearby, pushed);
        pushed.centre += contact->depth * contact->normal;
        return deepest_contact(nearby, pushed)->depth;
    };
    const double left = push_once();
    CHECK(near(push_once() / left, 0.766, 0.001));
    CHECK(near(push_clear(nearby, sunk)->centre, {-radius / std::sin(glm::radians(20.0)), 0, 0}));
}

TEST_CASE("A runner is left in the walls of a narrow wedge, unless the solver pushes it clear") {
    Course course{corner_of(20, 0), test_player({-3, radius, 0.05}, 6, radius), go_right, 120};
    course.boxes.push_back(wide_floor);
    course.player.inertia = 0.15;
    const auto depth_after = [&](int pushes) {
        const auto plain = [=](Nearby& nearby, const Sphere& sphere) {
            return std::optional{push_in_turn(nearby, sphere, pushes)};
        };
        return deepest_overlap(course, run_with({.push_clear = plain}, course));
    };
    CHECK(depth_after(1) > radius / 2);
    CHECK(depth_after(8) > 0.002);

    const Path solved = run_with({}, course);
    CHECK(deepest_overlap(course, solved) < 1e-8);
    CHECK(final_shake(solved) < 1e-8);
    CHECK(near(end_of(solved), {-radius / std::sin(glm::radians(10.0)), radius, 0}, 1e-7));
}

TEST_CASE("In a wide corner, sliding twice runs back out, and solving from the wish stops") {
    const Vec3 wish{4, 0, 0};
    Vec3 slid = wish;
    Planes both;
    for (const double side : {1, -1}) {
        const Vec3 normal = turn_about_y({-1, 0, 0}, side * glm::radians(30.0));
        slid -= dot(slid, normal) * normal;
        block_direction(both, normal);
    }
    CHECK(near(dot(slid, wish), -2));
    CHECK(near(allowed_velocity(wish, both), Vec3{0}));
}

TEST_CASE("A move that sinks by half a skin hits nothing, and has to be pushed clear") {
    const SearchedLevel level(pieces_of(two_tiles));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    const Vec3 motion{1, -sweep_skin * radius / 2, 0};
    Sphere swept{{-0.5, radius, 0}, radius};
    Sphere advanced = swept;
    CHECK(!sweep_to_contact(nearby, swept, motion));
    CHECK(swept.centre.y < radius - 2 * touch_tolerance);
    CHECK(!advance_sphere(nearby, advanced, motion));
    CHECK(near(advanced.centre.y, radius));
}

TEST_CASE("A lip of one millimetre launches the player only if contacts may add upward speed") {
    const SeamlessParts launching{.without_launch = [](Vec3, Vec3 after) { return after; }};
    double launched = 0;
    double held = 0;
    for (int phase = 0; phase < 100; ++phase) {
        const Course course{{wide_floor, step_of(0.001)},
                            {.start = {-phase / 600.0, radius, 0}, .inertia = 0},
                            go_right};
        launched = std::max(launched, highest_y(run_with(launching, course)) - radius);
        held = std::max(held, highest_y(run_with({}, course)) - radius);
    }
    CHECK(near(launched, 0.07, 0.005));
    CHECK(held < 0.0011);
}

TEST_CASE("Without sub-steps, a runner at 10 m/s can pass through a plate") {
    const SeamlessParts whole_steps{.count_substeps = [](double, double) { return 1; }};
    CHECK(count_through_plate(10, 1.0 / 6,
                              [&](const Course& c) { return run_with(whole_steps, c); }) == 100);
    CHECK(count_through_plate(10, 1.0 / 6, [](const Course& c) { return run_course(12, c); }) == 0);
}

TEST_CASE("Sixty-four sub-steps run out as the speed rises, and a sweep does not") {
    const auto through = [](int chapter, double speed) {
        return count_through_plate(speed, speed / 60 / 64, [=](Course course) {
            course.steps = 1;
            return run_course(chapter, course);
        });
    };
    CHECK(through(12, 240) == 0);
    CHECK(through(12, 479) == 0);
    CHECK(through(12, 490) > 0);
    CHECK(through(12, 600) == 20);
    CHECK(through(12, 2000) == 76);
    CHECK(through(13, 2000) == 0);
}

TEST_CASE(
    "A resting sphere is stopped by its own floor, and one a skin smaller glides over seams") {
    const SearchedLevel level(pieces_of(two_tiles));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    const Vec3 centre{-1, radius, 0};
    CHECK(first_hit(nearby, {centre, radius}, {2, 0, 0}) == 0.0);
    CHECK(sweep_sphere({centre, radius}, {2, 0, 0}, level.pieces()[1].box) == 0.5);
    CHECK(!first_hit(nearby, {centre, radius * (1 - sweep_skin)}, {2, 0, 0}));
}

TEST_CASE(
    "A lip of one millimetre would turn a sweep at 100 m/s far upwards, but it comes back down") {
    const Course course{
        {wide_floor, step_of(0.001)}, test_player({0.98, radius, 0}, 100, radius), go_right, 1};
    const SearchedLevel level(pieces_of(course));
    StepReport report;
    Nearby nearby(level, level.bounds(), report);
    Sphere sphere{course.player.start, radius};
    const Vec3 motion{100.0 / 60, 0, 0};
    const auto bump = advance_sphere(nearby, sphere, motion);
    REQUIRE(bump);
    const Vec3 normal = bump->contact.normal;
    CHECK(near((1 - bump->fraction) * -dot(motion, normal) * normal.y, 0.2, 0.01));
    CHECK(near(end_of(run_course(13, course)).y, radius + 0.001, 1e-6));
}

TEST_CASE("A player buried in a floor comes out on whichever side is nearer") {
    const auto height_after = [](double sunk) {
        Course course{{wide_floor}, test_player({0, radius - sunk, 0}, 4, radius), {}, 1};
        course.player.gravity = 0;
        return end_of(run_course(13, course)).y;
    };
    CHECK(near(height_after(0.5), radius, 1e-7));
    CHECK(near(height_after(0.75), -1 - radius, 1e-7));
}

TEST_CASE("A shot at a plate costs ten questions, whatever its speed") {
    const SearchedLevel level(pieces_of({{wide_floor, upright_plate}}));
    for (const double speed : {2000, 100'000}) {
        const PlayerSettings player = test_player({0, radius, 0}, speed, radius);
        Mover mover{{player.start}};
        const StepReport report = step_fast(mover, level, player, {1, 0}, 1.0 / 60);
        CHECK(report.sweeps + report.iterations == 10);
    }
}
