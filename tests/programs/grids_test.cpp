// What chapter 23's text promises of its experiments.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/program.hpp"

using namespace seamless;

TEST_CASE("Chapter 23's scenes give the numbers that its text does") {
    const auto [scene, setting, steps, words] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"corner", "answer=true", "0", "ends at (60.0, 48.0), and the sweep at (52.0, 56.0)"},
            {"ray", "stride=10", "0", "63.3 px through 7 cells, and the samples find no hit"},
            {"ray", "stride=3", "0", "the samples find no hit"},
            {"ray", "stride=16", "0", "the samples find a hit at 64.0 px"},
            {"diagonal", "stride=1", "0", "through 4 cells, and the samples find no hit"},
            {"tiles", "sweep=false", "250", "the player is at (440.00, 144.00)"},
            {"tiles", "sweep=true", "250", "the player is at (440.00, 144.00)"},
            {"crowd", "grid=false", "1", "49,995,000 pairs were tested"},
            {"crowd", "cell_size=4", "5", "and 0 were missed"},
        }));
    const Outcome outcome = run_program({built_file("pristine/ch23_grids"), "--headless", "--steps",
                                         steps, "--set", "scene=" + scene, "--set", setting});
    CHECK_THAT(outcome.out, Catch::Matchers::ContainsSubstring(words));
}
