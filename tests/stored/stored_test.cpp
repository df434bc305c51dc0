// What users have stored still opens whole. The format_ folders beside this file are as their
// releases left them: see docs/testing.md before changing one.

#include <catch2/catch_test_macros.hpp>

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "seamless/stage/text.hpp"
#include "stored/contents.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"

using namespace seamless;

namespace {

// Each line of a table, as its words. A line that starts with a space continues the one before.
std::vector<Words> rows_of(const std::string& table) {
    const std::string text = read_file(source_file("tests/stored/" + table));
    std::vector<Words> rows;
    for (const std::string& line : lines_of(replaced(text, "\n    ", " "))) {
        if (!line.empty() && line[0] != '#') rows.push_back(lines_of(replaced(line, " ", "\n")));
    }
    REQUIRE(!rows.empty());
    return rows;
}

Outcome play(const std::string& chapter, const Words& flags) {
    Words command{"env", "DISPLAY=", built_file("pristine/" + chapter)};
    command.insert(command.end(), flags.begin(), flags.end());
    return run_in(source_file("tests/stored/format_1/stages"), command);
}

// The last digits vary with the compiler. The odd fraction keeps round numbers off the boundary.
std::string millionths(double number) {
    return std::to_string(static_cast<long long>(std::floor(number * 1e6 + 0.318309886)));
}

// FNV-1a, of the text with its numbers in millionths.
std::string digest(const std::string& text) {
    std::uint32_t hash = 2166136261;
    const std::string cells = replaced(text, "\n", ",");
    for (const std::string_view cell : split(cells, ',')) {
        const auto number = parse_number(cell);
        const auto word = number ? millionths(*number) : std::string(cell);
        for (const unsigned char byte : word + ",") hash = (hash ^ byte) * 16777619;
    }
    return fmt::format("{:08x}", hash);
}

}  // namespace

// Hidden, because it compiles with the book's own build. CTest runs it as stored_answers.
TEST_CASE("stored answers and archives get their verdicts", "[.answers]") {
    const Scratch pupils;
    for (const std::string format : {"format_1", "format_2"}) {
        for (const fs::path& file :
             entries_of(source_file("tests/stored/" + format + "/answers"))) {
            pupils.write(format / file.filename(), read_file(file));
        }
    }
    pupils.write("archive.zip", read_file(source_file("tests/stored/format_2/archive.zip")));
    std::string includes;
    for (const char* header :
         {"geometry/sphere_box", "world/field", "motion/player", "motion/platforms",
          "stage/game_stage", "seamless/world/level", "seamless/walking/step_capsule",
          "lessons/rectangles/slide", "seamless/shapes/tolerance"}) {
        includes += fmt::format("#include \"{}.hpp\"\n", header);
    }
    pupils.write("includes.cpp", includes + read_file(pupils.path("format_1/ch01.cpp")));

    const Outcome outcome = run_program({source_file("book"), "grade", pupils.path("")});
    REQUIRE(outcome.exit_code == 0);
    std::map<std::string, int> passes;
    Words others;
    for (const std::string& row : lines_of(outcome.out)) {
        const auto cells = split(row, ',');
        if (cells.at(2) == "controller") {
            CHECK(cells.at(3) == "not found");
        } else if (cells.at(3) == "passed") {
            ++passes[std::string(cells[0])];
        } else if (cells[3] != "not found" && cells[3] != "result") {
            others.push_back(row.substr(0, row.find(". ")));
        }
    }
    CHECK(passes == std::map<std::string, int>{
                        {"archive", 2}, {"format_1", 41}, {"format_2", 62}, {"includes", 2}});
    CHECK(others ==
          Words{"archive,3,move_skipping_self,not written,move_skipping_self is not written yet.",
                "format_1,7,point_on_box,not written,\"point_on_box is newer than your file",
                "format_1,14,is_kerb,not written,\"is_kerb is newer than your file"});
}

TEST_CASE("stored stages, maps and scripts hold what they held") {
    for (const int format : {1, 2}) {
        const std::string folder = fmt::format("format_{}/", format);
        for (const Words& row : rows_of(folder + "contents.txt")) {
            const std::string file = source_file("tests/stored/" + folder + "stages/" + row[1]);
            const std::string contents = contents_of(file, format);
            INFO(folder << row[1] << " now holds\n" << contents.substr(0, 4000));
            CHECK(digest(contents) == row[0]);
        }
    }
}

TEST_CASE("chapters 1 to 11 play as they always did, faults and all") {
    for (const Words& row : rows_of("format_1/traces.txt")) {
        INFO(joined(row, " "));
        Words flags(row.begin() + 2, row.end());
        flags.emplace_back("--headless");
        const Outcome outcome = play(row[1], flags);
        CHECK(outcome.exit_code == 0);
        CHECK(digest(outcome.out) == row[0]);
    }
}

TEST_CASE("each chapter takes its released flags, and a trace has its released columns") {
    const Scratch scratch;
    for (const Words& row : rows_of("programs.txt")) {
        const std::string &chapter = row[0], &stage = row[1], &columns = row[2];
        CAPTURE(chapter);
        Words flags{"--steps", "2", "--hz", "10000", "--size", "800x600", "--hurry"};
        if (stage != "-") flags.insert(flags.end(), {"--stage", stage});
        if (columns != "-") {
            flags.insert(flags.end(), {"--input", "hold_left.csv", "--trace", "-", "--record",
                                       scratch.path("run.csv")});
        }
        for (const char* whose : {"mine", "reference"}) {
            Words headless = flags;
            headless.insert(headless.end(), {"--headless", "--code", whose});
            const Outcome outcome = play(chapter, headless);
            CHECK(outcome.exit_code == 0);
            CHECK((columns == "-" || outcome.out.starts_with(columns)));
        }
        // With no display this ends in 1. A flag that is not understood ends in 2.
        CHECK(play(chapter, {"--steps", "0", "--screenshot", scratch.path("a.png")}).exit_code < 2);
        CHECK(play(chapter, {"--help"}).exit_code == 0);
    }
}

TEST_CASE("each chapter takes its released controls, at both ends of their ranges") {
    for (const Words& row : rows_of("programs.txt")) {
        for (std::size_t turn = 0; turn < 4; ++turn) {
            Words flags{"--headless", "--steps", "0"};
            for (const std::string& control : Words(row.begin() + 3, row.end())) {
                auto parts = split(control, ':');
                if (parts.size() == 1) parts.insert(parts.end(), {"false", "true"});
                const std::string_view value = parts[1 + turn % (parts.size() - 1)];
                flags.insert(flags.end(), {"--set", fmt::format("{}={}", parts[0], value)});
            }
            INFO(row[0] << " " << joined(flags, " "));
            CHECK(play(row[0], flags).exit_code == 0);
        }
    }
}
