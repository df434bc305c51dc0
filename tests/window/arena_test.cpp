// The mouse, tried on the one chapter that is aimed.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "seamless/stage/text.hpp"
#include "sim/script_file.hpp"
#include "window/live_window.hpp"

using namespace seamless;

namespace {

const ChapterFiles arena{"24_arena"};

Script recorded_so_far(const std::string& path) {
    ScriptColumns columns(Buttons::None);
    columns.has_aim = true;
    columns.own_buttons = {"fire", "dash"};
    return load_script(path, columns).script;
}

}  // namespace

TEST_CASE("the mouse aims and fires, but not over the panel, and the run replays with no window") {
    const Scratch scratch;
    const std::string script = scratch.path("input.csv");
    LiveWindow window(arena.folder, {"--code", "reference", "--set", "sound=false", "--input",
                                     scratch.write("still.csv", "step,x\n1,0\n"), "--record",
                                     script, "--trace", scratch.path("live.csv")});
    const auto comes = [&](const auto& is_so) {
        return eventually(
            [&] { return std::ranges::any_of(recorded_so_far(script), is_so, &ScriptRow::input); });
    };
    window.click(1200, 20);
    window.xdotool({"key", "space"});
    REQUIRE(comes([](const Input& input) { return input.is_down(1); }));
    CHECK(std::ranges::none_of(recorded_so_far(script),
                               [](const ScriptRow& row) { return row.input.is_down(0); }));

    window.xdotool({"mousemove", "--window", window.id(), "5", "5"});
    CHECK(comes([](const Input& input) { return input.aim.x < 0 && input.aim.y < 0; }));
    window.xdotool({"mousemove", "--window", window.id(), "890", "635", "mousedown", "1"});
    CHECK(comes(
        [](const Input& input) { return input.is_down(0) && input.aim.x > 0 && input.aim.y > 0; }));
    window.xdotool({"mouseup", "1", "click", "3"});
    const Outcome live = window.close();

    const Outcome replay = run_program({arena.program(), "--code", "reference", "--headless",
                                        "--input", script, "--trace", scratch.path("replay.csv")});
    CHECK(replay.out == live.out);
    CHECK(read_text_file(scratch.path("replay.csv")) == read_text_file(scratch.path("live.csv")));
}
