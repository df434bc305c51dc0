// Proofs that the exercises are sound. For one chapter only: proofs_tests -c 03_reversal

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <functional>
#include <regex>

#include "exercises/runner/check_exit.hpp"
#include "seamless/stage/text.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"
#include "toolbox/regions.hpp"

using namespace seamless;

namespace {

// The first group of each match.
Words find_all(const std::string& file, const std::string& pattern) {
    const std::string text = read_text_file(source_file(file));
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

bool has_trace(const std::string& program) {
    static std::map<std::string, std::string> help;
    if (!help.contains(program)) help[program] = run_program({program, "--help"}).out;
    return contains(help[program], "--trace");
}

struct Exercise {
    ChapterFiles chapter;
    std::string name;

    std::string answers_file() const {
        return "tests/exercises/" + chapter.prefix() + "_answers.cpp";
    }
    std::string program(const char* kind) const {
        return built_file("proofs/" + chapter.prefix() + kind);
    }

    Words mistakes() const {
        return find_all(answers_file(), R"(mistake\(\s*")" + name + R"re(",\s*"([^"]+)"\))re");
    }

    int check(const char* kind, const std::string& mistake = "") const {
        return run_program({program(kind), "[" + name + "]"}, {{"MISTAKE", name + ": " + mistake}})
            .exit_code;
    }

    // All that the chapter prints. A line "// drive NAME: FLAGS" in the answers file gives any
    // flags that it takes to bring the exercise into play.
    std::string play(const std::string& mistake, const Words& more = {}) const {
        Words command{program("_with_answers"), "--headless"};
        if (has_trace(command[0])) command.insert(command.end(), {"--trace", "-"});
        for (const std::string& flags : find_all(answers_file(), "// drive " + name + ": (.+)")) {
            for (const std::string_view word : split(flags, ' ')) command.emplace_back(word);
        }
        command.insert(command.end(), more.begin(), more.end());
        const Outcome outcome = run_program(command, {{"MISTAKE", name + ": " + mistake}});
        CAPTURE(outcome.err);
        if (mistake.empty()) REQUIRE(outcome.exit_code == 0);
        // These programs have the starter of a file that grows, and say so.
        return outcome.out +
               replaced(outcome.err,
                        "Not written yet: controller. The book's code is standing in.\n", "");
    }
};

Words names_of_regions() {
    Words names;
    Words left_to_the_press;
    std::vector<fs::path> files = files_under(source_file("common"));
    for (const ChapterFiles& chapter : all_chapters()) {
        files.emplace_back(source_file("chapters/" + chapter.folder + "/game/rules.cpp"));
    }
    for (const fs::path& file : files) {
        if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
        for (const auto& region : regions_in(read_file(file), file.string(), left_to_the_press)) {
            names.push_back(region.first);
        }
    }
    return names;
}

void for_each_exercise(const std::function<void(const Exercise&)>& prove) {
    for (const ChapterFiles& chapter : all_chapters()) {
        DYNAMIC_SECTION(chapter.folder) {
            const Words names = find_all("chapters/" + chapter.folder + "/starter.cpp",
                                         R"re(NotWritten\("(\w+)"\))re");
            REQUIRE(names.size() >= 2);
            for (const std::string& name : names) {
                CAPTURE(name);
                prove({chapter, name});
            }
        }
    }
}

}  // namespace

TEST_CASE("every starter fails, as not written") {
    for_each_exercise([](const Exercise& each) {
        CHECK(each.check("_check_starter") == check_exit::not_written);
    });
}

TEST_CASE("every reference answer passes") {
    for_each_exercise(
        [](const Exercise& each) { CHECK(each.check("_check_answers") == check_exit::passed); });
}

TEST_CASE("every exercise has two or more typical mistakes, and each of them fails") {
    for_each_exercise([](const Exercise& each) {
        CHECK(each.mistakes().size() >= 2);
        for (const std::string& mistake : each.mistakes()) {
            CAPTURE(mistake);
            CHECK(each.check("_check_answers", mistake) == check_exit::failed);
        }
    });
}

TEST_CASE("the reader's function is what runs, unless --code reference says otherwise") {
    for_each_exercise([](const Exercise& each) {
        const std::string right = each.play("");
        const Words mistakes = each.mistakes();
        const auto visible = std::ranges::find_if(
            mistakes, [&](const std::string& mistake) { return each.play(mistake) != right; });
        REQUIRE(visible != mistakes.end());
        CHECK((each.play(*visible, {"--code", "reference"}) == right));
    });
}

TEST_CASE(
    "every exercise has one region in common/ or a game's rules, for ./book solution to print") {
    static const Words names = names_of_regions();
    for_each_exercise(
        [](const Exercise& each) { CHECK(std::ranges::count(names, each.name) == 1); });
}

TEST_CASE("every exercise has three hints") {
    for_each_exercise([](const Exercise& each) {
        const Words marks = find_all("chapters/" + each.chapter.folder + "/hints.md",
                                     R"((\n## .*|<summary>Hint \d))");
        const Words wanted{"\n## " + each.name, "<summary>Hint 1", "<summary>Hint 2",
                           "<summary>Hint 3"};
        CHECK(!std::ranges::search(marks, wanted).empty());
    });
}

TEST_CASE("a crash in the reader's function is announced, with its name") {
    const Outcome outcome = run_program({built_file("proofs/ch05_with_answers"), "--headless"},
                                        {{"CRASH_IN_SLIDE", "1"}});
    CHECK(outcome.exit_code != 0);
    CHECK(contains(outcome.err, "crashed in your slide"));
}
