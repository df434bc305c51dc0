// What merging does for chapter 9's player, and what it leaves.

#include <catch2/catch_test_macros.hpp>

#include "lessons/sphere/merge.hpp"
#include "lessons/sphere/tripping_player.hpp"
#include "seamless/stage/game_stage.hpp"
#include "support/scratch.hpp"

using namespace seamless;

namespace {

// Of 1,000 crossings at full speed, from starts spread evenly over one stride, how many are
// thrown up from the floor, or out from a wall on their left.
int catches_at(const Level& level, Vec3 seam, Input input = {1, 0}) {
    constexpr double one_step = 1.0 / 60;
    const PlayerSettings settings;
    const Vec3 velocity{input.x * settings.max_speed, 0, 0};
    int catches = 0;
    for (int phase = 0; phase < 1000; ++phase) {
        Player player{{seam - (2 + phase / 1000.0) * one_step * velocity, velocity}};
        bool caught = false;
        for (int step = 0; step < 4; ++step) {
            step_player(player, level, settings, input, one_step);
            caught = caught || player.body.velocity.y > 0.001 || player.body.velocity.z < -0.001;
        }
        catches += caught ? 1 : 0;
    }
    return catches;
}

struct Levels {
    Level given = load_game_stage(source_file("stages/tiling.xml")).level;
    Level merged{merge_pieces(given.pieces())};
};

}  // namespace

TEST_CASE("the road and the yard catch until they are merged") {
    const Levels levels;
    CHECK(levels.given.pieces().size() == 14);
    CHECK(levels.merged.pieces().size() == 6);
    for (const Vec3 seam : {Vec3{-4, 0.625, 3}, Vec3{0, 0.625, 3}, Vec3{3, 0.625, 6}}) {
        CHECK(catches_at(levels.given, seam) == 155);
        CHECK(catches_at(levels.merged, seam) == 0);
    }
}

TEST_CASE("the L, and the wall of two heights, catch just as often after merging") {
    const Levels levels;
    const Vec3 corner{8, 0.625, 3};
    CHECK(catches_at(levels.merged, corner) == 155);
    CHECK(catches_at(levels.merged, corner) == catches_at(levels.given, corner));

    const Vec3 by_the_wall{-4, 0.125, 6.375};
    const Input leaning{0.7, 0.7};
    CHECK(catches_at(levels.merged, by_the_wall, leaning) > 200);
    CHECK(catches_at(levels.merged, by_the_wall, leaning) ==
          catches_at(levels.given, by_the_wall, leaning));
}

TEST_CASE("merging cures a wall of equal pieces, as tags could not") {
    const Level given = load_game_stage(source_file("stages/seams.xml")).level;
    const Vec3 by_the_wall{0, 0.125, 6.875};
    CHECK(catches_at(given, by_the_wall, {0.7, 0.7}) > 200);
    CHECK(catches_at(Level(merge_pieces(given.pieces())), by_the_wall, {0.7, 0.7}) == 0);
}
