#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "flat_run.hpp"
#include "lessons/rectangles/platformer.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

constexpr RealRect one_floor{0, 192, 320, 208};

// How far the player gets in two seconds, from 2.1 pixels right of a seam.
double walked(const Blocks& floor, double x, double speed, Technique technique, int hz = 60) {
    const FlatRun run{floor, {standing_at(162.1, 192), speed}, x, 0, 2 * hz, hz};
    return std::abs(play(run, technique).back().rect.left - 162.1);
}

}  // namespace

TEST_CASE("push-out holds a player on a floor by pushing it up half a pixel a step") {
    Platformer player{standing_at(100, 192)};
    for (int step = 0; step < 10; ++step) {
        const BlockPushes pushes = step_push_out(player, {one_floor}, {}, {}, 1.0 / 60);
        REQUIRE(pushes.size() == 1);
        CHECK(near(pushes[0].push, {0, -0.5}));
        CHECK(!has_catch(pushes, player.rect, {one_floor}));
        CHECK(player.grounded);
        CHECK(player.velocity == Vec2{0});
    }
}

TEST_CASE("push-out catches on a floor of tiles, going against the order of the list") {
    Blocks tiles = tile_grid({0, 192}, 20, 1);
    CHECK(near(walked({one_floor}, -1, 24, Technique::PushOut), 48));
    CHECK(near(walked(tiles, -1, 24, Technique::PushOut), 2.1));
    CHECK(near(walked(tiles, 1, 24, Technique::PushOut), 49, 0.9));  // nudged on at each seam
    CHECK(near(walked(tiles, -1, 24, Technique::Sweep), 48));

    std::ranges::reverse(tiles);
    CHECK(near(walked(tiles, -1, 24, Technique::PushOut), 49, 0.9));
    CHECK(near(walked(tiles, 1, 24, Technique::PushOut), 1.9));
}

TEST_CASE("the catch holds for good below a speed of gravity times dt") {
    const Blocks tiles = tile_grid({0, 192}, 20, 1);
    const int hz = GENERATE(30, 60, 120);
    CHECK(near(walked(tiles, -1, 1800.0 / hz - 1, Technique::PushOut, hz), 2.1));
    CHECK(walked(tiles, -1, 1800.0 / hz + 1, Technique::PushOut, hz) > 20);
}

TEST_CASE("of the two pushes at a seam, the sideways one is the catch") {
    const Blocks tiles = tile_grid({0, 192}, 20, 1);
    Platformer player{standing_at(160, 192)};
    const BlockPushes pushes = step_push_out(player, tiles, {}, {-0.2}, 1.0 / 60);
    REQUIRE(pushes.size() == 2);
    CHECK(near(pushes[0].push, {0.4, 0}));
    CHECK(near(pushes[1].push, {0, -0.5}));
    CHECK(is_catch(pushes[0].push, player.rect, tiles));
    CHECK(!is_catch(pushes[1].push, player.rect, tiles));
}

TEST_CASE("push-out lets the player stand on a seam in a wall, and the sweep does not") {
    Blocks wall = tile_grid({272, 96}, 1, 6);
    std::ranges::reverse(wall);
    const FlatRun run{joined({one_floor}, wall), {standing_at(260, 192)}, 1, 2};
    const Platformer stuck = play(run, Technique::PushOut).back();
    CHECK(stuck.grounded);
    CHECK(near(stuck.rect.bottom, 128));
    CHECK(near(play(run, Technique::Sweep).back().rect.bottom, 192));
}

TEST_CASE("push-out shoves a fast faller off the end of a ledge, and the sweep lands it") {
    const FlatRun run{{{0, 144, 48, 160}}, {standing_at(45, 16)}};
    const Platformer shoved = play(run, Technique::PushOut).back();
    CHECK(near(shoved.rect.left, 48));
    CHECK(!shoved.grounded);
    CHECK(near(play(run, Technique::Sweep).back().rect.bottom, 144));
}

TEST_CASE("push-out lets a fall of 128 pixels through a plank, and the sweep does not") {
    const FlatRun run{{{0, 160, 320, 162}}, {standing_at(100, 32)}};
    CHECK(play(run, Technique::PushOut).back().rect.top > 162);
    CHECK(near(play(run, Technique::Sweep).back().rect.bottom, 160));
}

TEST_CASE("push-out never sees a wall that falls between two steps, and the sweep does") {
    const FlatRun run{{{0, 64, 240, 80}, {118, 8, 122, 64}}, {standing_at(10, 64), 1800}, 1, 0, 6};
    CHECK(near(play(run, Technique::PushOut).back().rect.left, 190));
    CHECK(near(play(run, Technique::Sweep).back().rect.right, 118));
}

TEST_CASE("every step of a jump is on the true parabola, at any step rate") {
    const Technique technique = GENERATE(Technique::PushOut, Technique::Sweep);
    const int hz = GENERATE(10, 15, 24, 30, 50, 60, 144, 240, 1000);
    const double height = GENERATE(20.0, 64.0);
    CAPTURE(hz, height);
    const double speed = jump_speed_for(height, 1800);
    const Blocks deep_floor{{0, 192, 320, 500}};  // or at 10 Hz, push-out falls through
    const FlatRun run{deep_floor, {standing_at(100, 192), 120, speed}, 0, 2, hz, hz};
    const FlatPath path = play(run, technique);

    double worst = 0;
    for (int step = 1; step <= hz; ++step) {
        const double time = (step - 1.0) / hz;
        const double rise = std::max(speed * time - 900 * time * time, 0.0);
        worst = std::max(worst, std::abs(192 - path[step].rect.bottom - rise));
    }
    CHECK(worst < 1e-6);
    // The top of the curve may fall between two steps.
    CHECK(near(192 - highest_feet(path), height, 1800.0 / hz / hz / 8 + 1e-6));
}

TEST_CASE("with a whole step of gravity at take-off, the height depends on the step rate") {
    const auto height_at = [](int hz) {
        Platformer player{standing_at(0, 0), {0, -480}};
        while (next_velocity(player, {}, {}, 1.0 / hz).y < 0) {
            step_push_out(player, {}, {}, {}, 1.0 / hz);
        }
        return -player.rect.bottom;
    };
    CHECK(near(height_at(30), 56));
    CHECK(near(height_at(60), 60));
    CHECK(near(height_at(240), 63));
}
