// Chapter 7 loads its stage with the reader's parse_vector, so a refusal has two possible causes.

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/program.hpp"
#include "support/scratch.hpp"

using namespace seamless;
using Catch::Matchers::StartsWith;

static Outcome load_with_wrong_parser(const std::string& stage) {
    return run_program({built_file("proofs/ch07_with_answers"), "--headless", "--stage", stage},
                       {{"MISTAKE", "parse_vector: takes a 0 for a failure"}});
}

TEST_CASE("a good stage that the reader's parse_vector refuses is not blamed") {
    const Outcome outcome = load_with_wrong_parser(source_file("stages/yard.xml"));
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.err, StartsWith("chapters/07_stage/exercise.cpp: your parse_vector"));
}

TEST_CASE("a bad stage is blamed for its own fault, even if parse_vector is wrong too") {
    const Scratch scratch;
    const std::string stage = scratch.write("comma.xml", R"(<GameStage>
        <GameObject Type="FrameBox" Scale="1, 1, 1" Pos="0, 0, 0"/>
        <GameObject Type="FrameBox" Scale="2, 1, 4,5" Pos="1, 1, 1"/>
      </GameStage>)");
    const Outcome outcome = load_with_wrong_parser(stage);
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.err, StartsWith(stage + R"(:3: Scale is "2, 1, 4,5"; expected three)"));
}
