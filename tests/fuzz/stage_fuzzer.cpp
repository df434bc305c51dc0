// Any bytes are either refused as a stage, or load and then play without a hang or a NaN.

#include <cmath>

#include "fuzz_input.hpp"
#include "lessons/controller/runner.hpp"
#include "lessons/rectangles/field_stage.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "lessons/rectangles/reversal.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "lessons/sphere/framebox.hpp"
#include "seamless/stage/game_stage.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/walking/walking_velocity.hpp"

using namespace seamless;

namespace {

constexpr int steps = 4;
constexpr double dt = 1.0 / 60;

void insist_finite(const Body& body) {
    insist(std::isfinite(length(body.position)) && std::isfinite(length(body.velocity)));
}

void play_game_stage(const std::string& path) {
    const GameStage stage = load_game_stage(path);
    const World world(stage.level);
    FrameBoxPlayer rider{{{stage.player.start}}};
    constexpr int chapters[]{9, 12, 13, 15, 17};
    std::vector runners(std::size(chapters), start_runner(world, stage.player));
    for (int step = 0; step < steps; ++step) {
        const Input input{0.6, 0.8, step == 2};
        step_framebox(rider, stage.level, stage.player, input, dt);
        insist_finite(rider.player.body);
        for (std::size_t i = 0; i < runners.size(); ++i) {
            step_runner(runners[i], controller_after(chapters[i]), stage.player, input, dt);
            insist_finite({runners[i].actor.position, runners[i].actor.velocity});
        }
    }
}

void play_field_stage(const std::string& path) {
    FieldStage stage = load_field_stage(path);
    for (int step = 0; step < steps; ++step) step_reversal(stage.field);
    if (!stage.player) return;
    Platformer pushed{stage.player->start};
    Platformer swept = pushed;
    for (int step = 0; step < steps; ++step) {
        const Input input{1, 0, step == 2};
        step_push_out(pushed, stage.blocks, *stage.player, input, dt);
        step_sweep(swept, stage.blocks, *stage.player, input, dt);
        insist(
            std::isfinite(pushed.rect.left + pushed.rect.top + swept.rect.left + swept.rect.top));
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string path = as_file(data, size);
    for (const auto play : {play_game_stage, play_field_stage}) {
        try {
            play(path);
        } catch (const InputError& error) {
            insist(std::string_view(error.what()).starts_with(path + ":"));
        }
    }
    return 0;
}
