#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/program.hpp"

using namespace seamless;

namespace {

std::string trace_of(const std::string& chapter, const Words& flags) {
    Words command{ChapterFiles{chapter}.program(), "--headless", "--trace", "-"};
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome = run_program(command);
    CAPTURE(outcome.err);
    REQUIRE(outcome.exit_code == 0);
    return outcome.out;
}

}  // namespace

TEST_CASE("Chapters 16 and 17 move a ball among boxes just as chapter 15 does") {
    const std::string chapter = GENERATE("16_worlds", "17_capsule");
    const std::string name = GENERATE("stages/worlds", "stages/platforms", "stages/slopes");
    const Words flags{"--stage", name + ".xml", "--input", name + ".csv"};
    CAPTURE(chapter, name);
    CHECK((trace_of(chapter, flags) == trace_of("15_platforms", flags)));
}

TEST_CASE("A crowd makes no difference to the player") {
    CHECK((trace_of("16_worlds", {"--steps", "100", "--set", "crowd=100"}) ==
           trace_of("16_worlds", {"--steps", "100"})));
}
