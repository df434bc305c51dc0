// These need a screen: tools/with-screen build/tests/window_tests

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

#include "seamless/stage/text.hpp"
#include "window/live_window.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;

namespace {

const sf::Color banner_orange(0xE6, 0x9F, 0x00);
const sf::Color error_pink(0xF0, 0x8C, 0xC0);
constexpr int banner_pixels = 15'000;

// Places in a window of 1280 × 720.
constexpr int panel_x = 930;
constexpr int first_control_y = 82;
constexpr int gravity_slider_y = 175;  // in chapter 9

sf::Image picture(const std::string& path) {
    sf::Image image;
    REQUIRE(image.loadFromFile(path));
    return image;
}

std::size_t colours_between(const sf::Image& image, unsigned left, unsigned right) {
    std::set<sf::Uint32> colours;
    for (unsigned y = 60; y < 600; y += 2) {
        for (unsigned x = left; x < right; x += 2) colours.insert(image.getPixel(x, y).toInteger());
    }
    return colours.size();
}

// A chapter in a window, watched through the trace that it writes as it goes.
struct Played {
    Played(const std::string& folder, const std::string& stage_text, Words flags = {})
        : stage(scratch.write("stage.xml", stage_text)),
          window(folder, with_files(std::move(flags))) {
        wait_steps(2);
    }

    Words with_files(Words flags) const {
        flags.insert(flags.end(), {"--code", "reference", "--stage", stage, "--trace", trace});
        return flags;
    }

    // The named column of the last whole row.
    double latest(std::string_view column) const {
        if (!std::filesystem::exists(trace)) return 0;
        const std::string text = read_text_file(trace);
        const auto lines = split(text, '\n');
        if (lines.size() < 3) return 0;
        const auto names = split(lines.front(), ',');
        const auto index = std::ranges::find(names, column) - names.begin();
        return parse_number(split(lines[lines.size() - 2], ',').at(index)).value();
    }

    // A frame runs at most six steps, so this is also a way to wait for frames.
    void wait_steps(int steps) const {
        const double start = latest("step");
        REQUIRE(eventually([&] { return latest("step") >= start + steps; }));
    }

    Scratch scratch;
    std::string stage;
    std::string trace = scratch.path("trace.csv");
    LiveWindow window;
};

const std::string open_ground = R"(<GameStage>
    <TilingFixedBox Scale="900,1,900" Pos="0,-0.5,0"/><Player Inertia="0"/></GameStage>)";

}  // namespace

TEST_CASE("every chapter opens and draws its scene, its panel and the stand-in banner") {
    const Scratch scratch;
    for (const ChapterFiles& chapter : all_chapters()) {
        CAPTURE(chapter.folder);
        const std::string path = scratch.path(chapter.folder + ".png");
        const Outcome outcome =
            run_program({chapter.program(), "--steps", "240", "--hurry", "--screenshot", path});
        CAPTURE(outcome.err);
        REQUIRE(outcome.exit_code == 0);
        const sf::Image image = picture(path);
        REQUIRE(image.getSize() == sf::Vector2u(1280, 720));
        CHECK(colours_between(image, 0, 900) > 20);
        CHECK(colours_between(image, 900, 1280) > 20);
        CHECK(pixels_like(image, banner_orange) > banner_pixels);
    }
}

TEST_CASE("keys move the player, and what was played replays exactly") {
    const std::string folder = GENERATE("09_player", "10_framebox", "12_seamless", "16_worlds");
    const Scratch scratch;
    const std::string script = scratch.path("input.csv");
    Played played(folder, open_ground, {"--record", script, "--set", "yaw=0"});
    played.window.xdotool({"keydown", "Right"});
    REQUIRE(eventually([&] { return played.latest("x") > 0.5; }));
    played.window.xdotool({"keyup", "Right", "keydown", "w"});
    REQUIRE(eventually([&] { return played.latest("z") > 0.5 && played.latest("vx") == 0; }));
    played.window.xdotool({"keyup", "w", "key", "space"});
    played.wait_steps(30);
    played.window.close();

    CHECK_THAT(read_text_file(script), ContainsSubstring(",1\n"));  // the jump
    const Outcome replay = run_program({ChapterFiles{folder}.program(), "--headless", "--stage",
                                        played.stage, "--input", script, "--trace", "-"});
    CHECK((replay.out == read_text_file(played.trace)));
}

TEST_CASE("keys move the 2D player") {
    Played played(GENERATE("04_push_out", "05_sweep"), R"(<Field Width="640" Height="360">
        <Block Left="0" Top="320" Right="640" Bottom="336"/>
        <Player Left="20" Top="304" Right="32" Bottom="320" Gravity="10"/></Field>)");
    played.window.xdotool({"keydown", "Right"});
    CHECK(eventually([&] { return played.latest("left") > 30; }));
    played.window.xdotool({"keyup", "Right", "key", "space"});
    CHECK(eventually([&] { return played.latest("top") < 290; }));
}

TEST_CASE("movement is relative to the camera") {
    Played played("09_player", open_ground, {"--set", "yaw=90"});
    played.window.xdotool({"keydown", "Up"});
    CHECK(eventually([&] { return played.latest("x") > 0.5; }));
    played.window.xdotool({"keyup", "Up"});
    CHECK(std::abs(played.latest("z")) < 1e-9);
}

TEST_CASE("a key does not stick when the window loses focus") {
    Played played("09_player", open_ground);
    played.window.xdotool({"keydown", "Left"});
    REQUIRE(eventually([&] { return played.latest("vx") < 0; }));
    const std::string root =
        run_program({"xdotool", "search", "--maxdepth", "0", "--name", ""}).out;
    played.window.xdotool({"mousemove", "1919", "1079", "windowfocus", std::string(trimmed(root))});
    played.window.xdotool({"keyup", "Left"});
    CHECK(eventually([&] { return played.latest("vx") == 0; }));
}

TEST_CASE("a click changes a control") {
    // Under the classic rule, nothing ever turns this Character round once it is past the wall.
    Played played("03_reversal", R"(<Field Width="64" Height="36">
        <Character Left="0" Top="0" Right="3" Bottom="9" Speed="8"/></Field>)");
    REQUIRE(eventually([&] { return played.latest("left") > 100; }));
    played.window.click(panel_x, first_control_y);
    played.wait_steps(40);
    CHECK_THAT(played.window.close().out, !ContainsSubstring(" 0 reversals"));
}

TEST_CASE("typing into the panel does not reach the game") {
    Played played("09_player", open_ground);
    played.window.xdotool({"keydown", "ctrl"});
    played.wait_steps(15);
    played.window.click(panel_x + 250, gravity_slider_y);
    played.wait_steps(30);
    played.window.xdotool({"keyup", "ctrl", "key", "Right", "d", "space"});
    played.wait_steps(30);
    CHECK(played.latest("x") == 0);
    CHECK(played.latest("grounded") == 1);
}

TEST_CASE("a saved stage reloads, and a bad save leaves it running under the error") {
    const Scratch scratch;
    const std::string shot = scratch.path("shot.png");
    Played played("09_player", open_ground, {"--steps", "1000000", "--screenshot", shot});
    played.scratch.write("stage.xml", "<GameStage><Player Pos='7,0,0' Gravity='0'/></GameStage>");
    REQUIRE(eventually([&] { return played.latest("x") == 7; }));

    played.scratch.write("stage.xml", "<GameStage>\n<Player Pos='8,0'/></GameStage>");
    played.wait_steps(60);
    CHECK(played.latest("x") == 7);
    CHECK_THAT(played.window.close().err, ContainsSubstring("stage.xml:2: Pos is"));
    CHECK(pixels_like(picture(shot), error_pink) > banner_pixels);
}

TEST_CASE("resizing the window does not stretch the scene") {
    const Scratch scratch;
    const std::string shot = scratch.path("shot.png");
    Played played("03_reversal", R"(<Field Width="100" Height="100">
        <Character Left="30" Top="30" Right="69" Bottom="69"/></Field>)",
                  {"--set", "panel=false", "--steps", "1000000", "--screenshot", shot});
    played.window.xdotool({"windowsize", "--sync", played.window.id(), "900", "300"});
    played.wait_steps(20);
    played.window.close();

    const sf::Image image = picture(shot);
    REQUIRE(image.getSize() == sf::Vector2u(900, 300));
    const sf::Color inside = image.getPixel(440, 140);
    int width = 0;
    int height = 0;
    for (unsigned x = 0; x < 900; ++x) width += image.getPixel(x, 140) == inside ? 1 : 0;
    for (unsigned y = 0; y < 300; ++y) height += image.getPixel(440, y) == inside ? 1 : 0;
    CHECK(width > 80);
    CHECK(std::abs(width - height) <= 3);
}
