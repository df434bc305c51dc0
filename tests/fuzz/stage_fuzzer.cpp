// Any bytes are either refused as a stage, or load and then play without a hang or a NaN.

#include <cmath>

#include "fuzz_input.hpp"
#include "lessons/rectangles/field_stage.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "lessons/rectangles/reversal.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "lessons/sphere/framebox.hpp"
#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/step_platforms.hpp"
#include "lessons/swept/step_seamless.hpp"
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
    const SearchedLevel level(stage.level.pieces());
    World world(stage.level);
    Actor actor = actor_from(stage.player);
    FrameBoxPlayer rider{{{stage.player.start}}};
    Mover pushed{{stage.player.start}};
    Mover swept = pushed;
    Mover walker = pushed;
    for (int step = 0; step < steps; ++step) {
        const Input input{0.6, 0.8, step == 2};
        step_framebox(rider, stage.level, stage.player, input, dt);
        step_seamless(pushed, level, stage.player, input, dt);
        step_fast(swept, level, stage.player, input, dt);
        step_platforms(walker, level, stage.player, input, dt);
        world.advance(dt);
        actor.velocity = walking_velocity(actor, stage.player, input, dt);
        move_character(actor, world);
        insist_finite({actor.position, actor.velocity});
        for (const Body& body : {rider.player.body, pushed.body, swept.body, walker.body}) {
            insist_finite(body);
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
