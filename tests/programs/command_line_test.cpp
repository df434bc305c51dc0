// The chapter programs as a shell sees them, with no window.

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <filesystem>

#include "seamless/stage/text.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

namespace {

Outcome run_headless(Words flags) {
    flags.insert(flags.begin(), {ChapterFiles{"10_framebox"}.program(), "--code", "reference"});
    return run_program(flags, {{"DISPLAY", ""}});
}

void check_refused(const Words& flags, const std::string& message) {
    CAPTURE(flags);
    const Outcome outcome = run_headless(flags);
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.err, ContainsSubstring(message));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK(outcome.out.empty());
}

}  // namespace

TEST_CASE("with no display, every chapter says so and plays its demonstration") {
    for (const ChapterFiles& chapter : all_chapters()) {
        CAPTURE(chapter.folder);
        const Outcome outcome = run_program({chapter.program()}, {{"DISPLAY", ""}});
        CHECK(outcome.exit_code == 0);
        CHECK_THAT(outcome.err, StartsWith("There is no display"));
        CHECK_THAT(outcome.err, ContainsSubstring("Not written yet"));
        CHECK_THAT(outcome.out, StartsWith("After "));
        CHECK(std::ranges::count(outcome.out, '\n') == 1);
    }
}

TEST_CASE("a test's variables replace those that it inherits, as DISPLAY must on a desktop") {
    CHECK(run_program({"printenv", "HOME"}, {{"HOME", "elsewhere"}}).out == "elsewhere\n");
}

TEST_CASE("a trace starts at row 0, and has standard output to itself") {
    const Outcome outcome = run_headless({"--headless", "--steps", "1", "--trace", "-"});
    CHECK_THAT(outcome.out, StartsWith("step,x,y,z,vx,vy,vz,grounded\n0,-3,0.625,5,0,0,0,0\n1,"));
    CHECK(std::ranges::count(outcome.out, '\n') == 3);
    CHECK_THAT(outcome.err, StartsWith("After 1 step: "));
}

TEST_CASE("--help lists the controls, and --set changes them") {
    CHECK_THAT(run_headless({"--help"}).out, ContainsSubstring("max_speed"));
    CHECK_THAT(run_headless({"--set", "catch=true"}).out, ContainsSubstring("1 of 1 crossings"));
    CHECK_THAT(run_headless({"--set", "cure=true"}).out, ContainsSubstring("0 of 1 crossings"));
    CHECK(run_headless({"--set", "Max_Speed=3"}).out != run_headless({}).out);
}

TEST_CASE("bad input gives exit 2 and one message") {
    const Scratch scratch;
    const std::string stage =
        scratch.write("stage.xml", "<GameStage>\n<Player Radius='x'/></GameStage>");
    check_refused({"--stage", stage}, stage + ":2: Radius is \"x\"; expected");
    check_refused({"--input", scratch.write("in.csv", "step,x\n1,y")}, "in.csv:2: x is \"y\"");
    check_refused({"--stage", scratch.path("absent.xml")}, "absent.xml: cannot be read");
    check_refused({"--stpes", "1"}, "--stpes");
    check_refused({"--steps"}, "--steps");
    check_refused({"--steps", "-1"}, "--steps: got \"-1\"; expected a whole number");
    check_refused({"--hz", "0"}, "--hz: got \"0\"");
    check_refused({"--size", "big"}, "--size");
    check_refused({"--set", "gravity"}, "expected NAME=VALUE");
    check_refused({"--set", "gravity=-1"}, "expected a number from 0 to 50");
    check_refused({"--set", "gravty=1"}, "no control is named \"gravty\"");
    check_refused({"--headless", "--screenshot", "a.png"}, "needs a window");
}

TEST_CASE("an output that cannot be written is an error") {
    check_refused({"--headless", "--trace", Scratch().path("no/such/folder.csv")},
                  "cannot be written");
    if (!std::filesystem::exists("/dev/full")) return;
    check_refused({"--headless", "--steps", "1", "--trace", "/dev/full"}, "cannot be written");
    check_refused({"--headless", "--record", "/dev/full"}, "cannot be written");
}

TEST_CASE("a refused run leaves the user's files as they were") {
    const Scratch scratch;
    const std::string script = scratch.write("input.csv", "step,x\n1,1\n");
    check_refused({"--input", script, "--trace", scratch.path("./input.csv")},
                  "two different files");
    check_refused({"--stage", scratch.path("absent.xml"), "--record", script}, "absent.xml");
    CHECK(read_text_file(script) == "step,x\n1,1\n");
}

TEST_CASE("every stage that ships loads without a warning") {
    for (const auto& entry : std::filesystem::directory_iterator(source_file("stages"))) {
        if (entry.path().extension() != ".xml") continue;
        CAPTURE(entry.path());
        const bool is_flat = contains(read_text_file(entry.path()), "<Field");
        const bool has_feel = contains(read_text_file(entry.path()), "CoyoteTime");
        const Outcome outcome = run_program({ChapterFiles{!is_flat   ? "18_meshes"
                                                          : has_feel ? "21_platformer"
                                                                     : "03_reversal"}
                                                 .program(),
                                             "--headless", "--code", "reference", "--steps", "0",
                                             "--stage", entry.path()});
        CHECK(outcome.exit_code == 0);
        CHECK(outcome.err.empty());
    }
}
