// The verdicts that chapter 7's text promises for its three tests of a point.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/program.hpp"

using namespace seamless;

TEST_CASE("Only the test in the box's own frame is right about every point") {
    const auto [test, y, words] = GENERATE(table<std::string, std::string, std::string>({
        {"unrotated", "2.5",
         "(1.300, -1.600, -0.500) in its frame, and the test says inside (wrong)"},
        {"unrotated", "4.2", "says outside (wrong)"},
        {"bounds", "2.5", "says inside (wrong)"},
        {"bounds", "5.31", "says outside\n"},
        {"local", "3.24", "says outside\n"},
        {"local", "3.26", "says inside\n"},
        {"local", "4.49", "says inside\n"},
        {"local", "4.51", "says outside\n"},
    }));
    const Outcome outcome = run_program({built_file("pristine/ch07_stage"), "--headless", "--steps",
                                         "1", "--stage", source_file("stages/tilted_box.xml"),
                                         "--set", "test=" + test, "--set", "point_y=" + y});
    CHECK_THAT(outcome.out, Catch::Matchers::ContainsSubstring(words));
}
