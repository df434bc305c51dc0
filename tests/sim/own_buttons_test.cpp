// A game's own buttons, its aim and its sounds, as far as they go without a window.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <cmath>
#include <utility>

#include "seamless/stage/text.hpp"
#include "sim/playback.hpp"
#include "sim/shooter.hpp"
#include "support/scratch.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;

using WindowlessShooter = Shooter<Simulation>;

TEST_CASE("a script holds a game's buttons until the next row, and a press is a 0 and then a 1") {
    const Scratch scratch;
    const ScriptColumns columns(shooter_facts());
    const ScriptFile file = load_script(
        scratch.write("s.csv", "Dash,step,x,aim_y,FIRE\n0,2,0,-3.5,1\n1,4,0,7,1\n,6,0,0,0\n"),
        columns);
    CHECK(file.warnings.empty());
    CHECK(input_at(file.script, 2) == Input{.aim = {0, -3.5}, .down = 1, .pressed = 1});
    CHECK(input_at(file.script, 3) == Input{.aim = {0, -3.5}, .down = 1});
    CHECK(input_at(file.script, 4) == Input{.aim = {0, 7}, .down = 3, .pressed = 2});
    CHECK(script_text(file.script, columns) ==
          "step,x,z,aim_x,aim_y,fire,dash\n2,0,0,0,-3.5,1,0\n4,0,0,0,7,1,1\n6,0,0,0,0,0,0\n");
}

TEST_CASE("one game's columns are skipped by another, and a bad header is told the game's own") {
    const Scratch scratch;
    const ScriptColumns columns(shooter_facts());
    const std::string path = scratch.write("s.csv", "step,x,jump,aim_x,fire\n1,0,1,5,1\n");
    CHECK(load_script(path).script.at(0).input == Input{.jump = true});
    CHECK(load_script(path, columns).script.at(0).input == Input{.aim = {5, 0}, .down = 1});
    CHECK_THROWS_WITH(load_script(scratch.write("s.csv", "fire\n"), columns),
                      ContainsSubstring("header step,x,z,aim_x,aim_y,fire,dash"));
}

TEST_CASE("a button whose name cannot be a column's is refused") {
    About about = shooter_facts();
    about.own_buttons.push_back({GENERATE("", "X", "Fire", "aim_x", "jump", "hop,skip"), {}});
    CHECK_THROWS_WITH(ScriptColumns(about), ContainsSubstring("About::own_buttons"));
}

TEST_CASE("a replay gives a game exactly the buttons and the aim that were played") {
    const Scratch scratch;
    Options options;
    options.input = scratch.write("start.csv", "step,x,fire\n1,0,1\n");
    options.record = scratch.path("input.csv");
    WindowlessShooter played;
    Playback live(played, options);
    for (int step = 0; step < 200; ++step) {
        if (step == 7) live.take_over();  // with fire down, both in the script and in the hand
        const int leg = step / 3;
        live.step({.aim = {std::sin(leg) / 3, 1e5 * leg}, .down = step / 7U % 4});
    }
    live.finish();
    CHECK(played.inputs.at(0).was_pressed(0));
    CHECK(!played.inputs.at(7).was_pressed(0));
    CHECK(played.inputs.at(14).was_pressed(1));

    options.input = std::exchange(options.record, "");
    WindowlessShooter replayed;
    Playback(replayed, options).run_to_end();
    CHECK(replayed.inputs == played.inputs);
}

TEST_CASE("an aim of -0 is played as the 0 that its recording holds") {
    WindowlessShooter game;
    Playback(game, {}).step({.aim = {-1, -0.0}});
    CHECK(!std::signbit(game.inputs.at(0).aim.y));
}

TEST_CASE("a sound that is asked for many times at once is played once, at its loudest") {
    WindowlessShooter game;
    for (const double volume : {0.2, 0.6, 0.4, std::nan("")}) game.play_sound("shot.wav", volume);
    game.play_sound("hum.wav", 40, -1);
    const std::vector<Sound> sounds = game.take_sounds();
    REQUIRE(sounds.size() == 2);
    CHECK(sounds[0].volume == 0.6);
    CHECK(sounds[1].volume == 1);
    CHECK(sounds[1].pitch > 0);
    CHECK_THROWS_WITH(game.play_sound("shoot.wav"), ContainsSubstring("shoot.wav is not listed"));
}

TEST_CASE("steps that are hurried through make no sound") {
    const Scratch scratch;
    Options options;
    options.input = scratch.write("s.csv", "step,x,fire\n9,0,1\n");
    WindowlessShooter game;
    Playback playback(game, options);
    playback.run_to_end();
    CHECK(game.take_sounds().empty());
    playback.step();
    CHECK(game.take_sounds().size() == 1);
}
