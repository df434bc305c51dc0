// Chapter 24's game, as it is played, and the answers to the chapter's predictions.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/program.hpp"
#include "support/scratch.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string play_arena(Words flags) {
    flags.insert(flags.begin(),
                 {ChapterFiles{"24_arena"}.program(), "--headless", "--code", "reference"});
    const Outcome outcome = run_program(flags);
    CHECK(outcome.err.empty());
    return outcome.out;
}

double number_in_summary(const std::string& summary, const std::string& after) {
    REQUIRE_THAT(summary, ContainsSubstring(after));
    return std::stod(summary.substr(summary.find(after) + after.size()));
}

// A hero at (50, 50), an ant 200 pixels to its right, and one more element.
std::string write_duel(const Scratch& scratch, const std::string& element) {
    return scratch.write("duel.xml", R"(<Field Width="400" Height="100">
        <Player Left="40" Top="40" Right="60" Bottom="60"/>
        <Ant Left="240" Top="40" Right="260" Bottom="60"/>)" +
                                         element + "</Field>");
}

}  // namespace

TEST_CASE("the recorded script finishes the shooter") {
    CHECK_THAT(play_arena({}), ContainsSubstring("finished in "));
}

TEST_CASE("swept pips hit every ant at any speed, and unswept ones miss a third") {
    const auto survivors = [](const std::string& setting) {
        return number_in_summary(
            play_arena({"--stage", "stages/shooter_range.tmx", "--input",
                        "stages/shooter_range.csv", "--set", "bug_speed=0", "--set", setting}),
            "bugs: ");
    };
    CHECK(survivors("sweep=false") == 4);
    CHECK(survivors(GENERATE("pip_speed=900", "pip_speed=1800", "pip_speed=6000")) == 0);
}

TEST_CASE("a crowd overlaps a little while it presses, and wholly if it is not pushed apart") {
    const auto overlap = [](const std::string& setting) {
        return number_in_summary(
            play_arena({"--stage", "stages/shooter_crowd.tmx", "--steps", "600", "--set", setting}),
            "deepest overlap: ");
    };
    const double pressed = overlap("push=true");
    CHECK(pressed > 2);
    CHECK(pressed < 12);
    CHECK(overlap("push=false") > 13.9);
}

TEST_CASE("each of four moments of safety makes the hero last that much longer") {
    const auto lasts = [](const std::string& setting) {
        return number_in_summary(play_arena({"--stage", "stages/shooter_range.tmx", "--steps",
                                             "900", "--set", "knock_back=0", "--set", setting}),
                                 "lost in ");
    };
    const double gain = lasts("safe_time=1.2") - lasts("safe_time=0");
    CHECK(gain > 4.7);
    CHECK(gain < 4.9);
}

TEST_CASE("a pip crosses water, breaks a crate, and never passes the thinnest wall") {
    const Scratch scratch;
    const std::string script = scratch.write("fire.csv", "step,x,aim_x,aim_y,fire\n1,0,1,0,1\n");
    const auto survivors = [&](const std::string& kind, const std::string& steps) {
        const std::string stage =
            write_duel(scratch, "<" + kind + R"( Left="150" Top="0" Right="151" Bottom="100"/>)");
        return number_in_summary(play_arena({"--stage", stage, "--input", script, "--steps", steps,
                                             "--set", "pip_speed=6000"}),
                                 "bugs: ");
    };
    CHECK(survivors("Water", "20") == 0);
    CHECK(survivors("Crate", "20") == 1);
    CHECK(survivors("Crate", "60") == 0);
    CHECK(survivors("Block", "300") == 1);
}

TEST_CASE("after the end, fire starts a new game") {
    const Scratch scratch;
    const auto end_of = [&](const std::string& last_row) {
        return play_arena({"--stage", write_duel(scratch, ""), "--set", "knock_back=0", "--input",
                           scratch.write("again.csv", "step,x,fire\n" + last_row)});
    };
    CHECK_THAT(end_of("700,0,0\n"), ContainsSubstring("lost in "));
    CHECK_THAT(end_of("700,0,1\n"), ContainsSubstring("hearts: 5, bugs: 1"));
}
