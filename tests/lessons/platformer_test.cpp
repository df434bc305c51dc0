#include <catch2/catch_test_macros.hpp>

#include "flat_run.hpp"
#include "lessons/platformer/versions.hpp"
#include "lessons/trials/platformer_trials.hpp"
#include "support/dice.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

// A floor, and tiles scattered above it that leave the start clear.
Blocks scattered_tiles(Dice& dice, double size) {
    Blocks tiles = tile_grid({-10 * size, 0}, 20, 1, size);
    for (int count = 0; count < 20; ++count) {
        const Vec2 cell{dice.whole(2, 9) * (count % 2 == 0 ? 1 : -1), -dice.whole(1, 5)};
        tiles = joined(tiles, tile_grid(size * cell, 1, 1, size));
    }
    return with_side_walls(tiles, 10 * size);
}

template <class OpenedUp>
void check_same_steps(PlatformerStep printed, OpenedUp opened_up) {
    Dice dice(4);
    for (int room = 0; room < 100; ++room) {
        const Blocks blocks = scattered_tiles(dice, room % 2 == 0 ? 16 : 17.3);
        const PlatformerSettings settings{standing_at(0, 0), room % 5 == 0 ? 3000.0 : 120.0};
        Platformer player{settings.start};
        Input input;
        for (int step = 0; step < 200; ++step) {
            if (step % 20 == 0) input.x = dice.whole(-2, 2) / 2.0;
            input.jump = dice.whole(0, 15) == 0;
            Platformer twin = player;
            printed(player, blocks, settings, input, 1.0 / 60);
            opened_up(twin, blocks, settings, input, 1.0 / 60);
            if (twin.rect != player.rect || twin.velocity != player.velocity ||
                twin.grounded != player.grounded) {
                FAIL("they differ in room " << room << ", on step " << step);
            }
        }
    }
}

}  // namespace

TEST_CASE("step_push_out is the file that chapter 4 prints, bit for bit") {
    check_same_steps(platformer_after_04::move_and_slide,
                     [](auto&&... arguments) { step_push_out(arguments...); });
}

TEST_CASE("step_sweep is the file that chapter 5 prints, bit for bit") {
    check_same_steps(platformer_after_05::move_and_slide,
                     [](auto&&... arguments) { step_sweep(arguments...); });
}

TEST_CASE("push-out passes chapter 4's trials and none of chapter 5's, and later files pass more") {
    for (const PlatformerTrial& trial : platformer_trials()) {
        CAPTURE(trial.name);
        CHECK(!attempt(trial, platformer::move_and_slide));
        if (trial.chapter > 5) continue;
        CHECK(attempt(trial, platformer_after_04::move_and_slide).has_value() ==
              (trial.chapter == 5));
        CHECK(!attempt(trial, platformer_after_05::move_and_slide));
    }
}
