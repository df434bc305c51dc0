#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

#include <cmath>

#include "lessons/sphere/tripping_player.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/scenery.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

void require_no_seams(int chapter, const Course& whole, int seed) {
    const Course cut = cut_course(whole, 100ULL * seed);
    const Path path = run_course(whole, chapter);
    const double deviation = path_deviation(path, run_course(cut, chapter));
    const double overlap = deepest_overlap(whole, path);
    // Twins that never moved would agree too.
    double travelled = 0;
    for (int step = 1; step <= whole.steps; ++step) {
        const Vec3 moved = path[step].body.position - path[step - 1].body.position;
        travelled += std::hypot(moved.x, moved.z);
    }
    if (deviation <= 1e-6 && overlap <= 1e-8 && travelled > 3) {
        SUCCEED();
        return;
    }
    CAPTURE(chapter, seed, deviation, overlap, travelled);
    FAIL("Whole:\n" << reproduction(whole) << "\nCut:\n" << reproduction(cut));
}

}  // namespace

TEST_CASE("No cut changes a path, and no step ends inside a box") {
    const int chapter = GENERATE(12, 13, 14, 17);
    const double far = GENERATE(0, 7100);
    for (int seed = 1; seed <= 15; ++seed)
        require_no_seams(chapter, random_course(seed, {far, 0, -far}), seed);
}

TEST_CASE("No cut changes a path among platforms") {
    const int chapter = GENERATE(15, 17);
    for (int seed = 1; seed <= 25; ++seed)
        require_no_seams(chapter, random_moving_course(seed), seed);
}

TEST_CASE("The order of the boxes does not change a single bit") {
    for (int seed = 1; seed <= 10; ++seed) {
        Course course = cut_course(random_moving_course(seed), seed);
        const Path actor = run_course(course);
        std::ranges::reverse(course.boxes);
        if (path_deviation(actor, run_course(course)) != 0) FAIL(reproduction(course));
    }
    SUCCEED();
}

TEST_CASE("Chapter 9's player is bumped by tiles, and no later one is, even along a seam") {
    const Input heading = GENERATE(Input{1, 0}, Input{0.6, 0.8});
    Course course{{}, test_player({0, 0.125, 0}, 5, 0.125), {{1, heading}}, 100};
    for (int x = -1; x < 10; ++x) {
        for (int z = -1; z < 10; ++z) course.boxes.push_back({{x + 0.5, -0.5, z + 0.5}});
    }
    const Level level(pieces_of(course));
    Player player{{course.player.start}};
    double hop = 0;
    for (int step = 0; step < course.steps; ++step) {
        step_player(player, level, course.player, heading, 1.0 / 60);
        hop = std::max(hop, player.body.position.y - 0.125);
    }
    CHECK(hop > 0.001);

    for (int chapter = 12; chapter <= 17; ++chapter) {
        const Path path = run_course(course, chapter);
        CHECK(near(highest_y(path), 0.125));
        CHECK(near(end_of(path), Vec3{heading.x, 0, heading.z} * (500 / 60.0) + 0.125 * up, 1e-7));
        CHECK(stays_grounded(path));
    }
}

TEST_CASE("A lip of one millimetre launches nobody") {
    for (int phase = 0; phase < 24; ++phase) {
        const Path path = run_course({{wide_floor, step_of(0.001)},
                                      test_player({-phase / 144.0, 0.125, 0}, 10, 0.125),
                                      go_right,
                                      30});
        CAPTURE(phase);
        REQUIRE(highest_y(path) < 0.1265);
        REQUIRE(end_of(path).x > 4.5);
    }
}

TEST_CASE("Twins stay together as they slide round an upright edge, at any rate") {
    const int hz = GENERATE(240, 1000);
    const Vec3 origin = GENERATE(Vec3{0}, Vec3{10'000, 0, 10'000});
    // It follows a wall to its end, and is pulled round the corner until it flies off.
    Course course{
        {{origin - 0.5 * up, {20, 1, 20}}, {origin + Vec3{-2, 1, 1}, {4, 2, 2}, {0, 0.01, 0}}},
        test_player(origin + Vec3{-0.5, 0.3, -0.4}, GENERATE(2, 3), 0.3),
        {{1, {0.2, 0.97}}},
        3 * hz,
        hz};
    course.player.inertia = 0.5;
    const Path path = run_course(course);
    CAPTURE(hz, origin, course.player.max_speed);
    REQUIRE(end_of(path).x - origin.x > 0);
    CHECK(path_deviation(path, run_course(cut_course(course, 1))) < 1e-8);
}
