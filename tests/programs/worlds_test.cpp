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

TEST_CASE("With its index or without, chapter 16 moves a ball just as chapter 17 does") {
    const std::string index = GENERATE("index=true", "index=false");
    const std::string name = GENERATE("stages/worlds", "stages/platforms", "stages/slopes");
    Words flags{"--stage", name + ".xml", "--input", name + ".csv", "--code", "reference"};
    const std::string expected = trace_of("17_capsule", flags);
    flags.insert(flags.end(), {"--set", index, "--set", "boxes=0"});
    CAPTURE(index, name);
    CHECK((trace_of("16_worlds", flags) == expected));
}

TEST_CASE("A crowd makes no difference to the player") {
    CHECK((trace_of("16_worlds", {"--steps", "100", "--set", "crowd=100"}) ==
           trace_of("16_worlds", {"--steps", "100"})));
}
