// Proofs that the reader's two files can be written as the chapters say, and are judged fairly.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "exercises/runner/check_exit.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"
#include "toolbox/growing.hpp"
#include "tutor/judge.hpp"

using namespace seamless;
using tutor::Result;

namespace {

std::vector<Growth> growing_chapters() {
    std::vector<Growth> table = read_growing(source_file(""));
    std::erase_if(table, [](const Growth& row) { return !row.grows(); });
    REQUIRE(!table.empty());
    return table;
}

tutor::CheckKit kit_for(const Growth& row) {
    return tutor::read_check_kit({source_file(""), {}}, row.name());
}

std::string text_of(const fs::path& file) {
    return read_file(source_file(file.string()));
}

tutor::Verdict verdict_on(const std::string& text, const Growth& row) {
    const Scratch work;
    const std::string file = work.write(row.file, text);
    return judge_controller(kit_for(row), {row.chapter}, file, work.path("")).verdicts.at(0);
}

void expect_result(const std::string& text, const Growth& row, Result expected) {
    const tutor::Verdict verdict = verdict_on(text, row);
    INFO("chapter " << row.chapter << ": " << verdict.report);
    CHECK(name_of(verdict.result) == name_of(expected));
}

std::string proof_file(const Growth& row, const std::string& name) {
    return text_of("tests/growing/" + row.own_namespace() + "/" + name);
}

// Four lines of mistakes.txt.
struct Mistake {
    std::string title;
    std::string right;
    std::string wrong;
    std::string advice;
};

std::vector<Mistake> mistakes_in(const Growth& row) {
    const Words lines = lines_of(proof_file(row, "mistakes.txt"));
    const auto after_sign = [&](std::size_t i) { return std::string(lines.at(i)).erase(0, 2); };
    std::vector<Mistake> mistakes;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!lines[i].starts_with("chapter " + std::to_string(row.chapter) + ":")) continue;
        mistakes.push_back({lines[i], after_sign(i + 1), after_sign(i + 2), after_sign(i + 3)});
    }
    return mistakes;
}

// The check program of the file as it stands at one sitting.
std::string build_sitting(const fs::path& folder, const Growth& row) {
    const tutor::CheckKit kit = kit_for(row);
    const tutor::Compilation compiled = compile(kit, folder / row.file, folder / "file.o");
    INFO(compiled.messages);
    REQUIRE(compiled.succeeded);
    Words objects = kit.checks;
    objects.push_back((folder / "file.o").string());
    REQUIRE(link(kit, objects, folder / "check").succeeded);
    return (folder / "check").string();
}

int try_trial(const std::string& program, const std::string& trial) {
    return run_program({program, "[" + trial + "]"}).exit_code;
}

}  // namespace

TEST_CASE("The book's file passes a chapter's checks after that chapter, and not before") {
    for (const Growth& row : growing_chapters()) {
        expect_result(text_of(row.after), row, Result::Passed);
        expect_result(text_of(row.before), row,
                      row.before == row.starter ? Result::NotWritten : Result::Failed);
    }
}

TEST_CASE("A right file that is written differently passes every chapter") {
    const std::vector<Growth> table = growing_chapters();
    for (std::size_t i = 0; i < table.size(); ++i) {
        // The checks are cumulative, so a file's last chapter has them all.
        if (i + 1 < table.size() && table[i + 1].file == table[i].file) continue;
        expect_result(proof_file(table[i], "other.cpp"), table[i], Result::Passed);
    }
}

TEST_CASE("A controller that is written differently finishes the last game") {
    Words command{built_file("proofs/game_with_other"), "--headless", "--trace", "-"};
    const Outcome books = run_program(command);
    command.insert(command.end(), {"--set", "my_controller=true"});
    const Outcome others = run_program(command);
    CHECK(contains(others.err, "finished in"));
    CHECK((others.out != books.out));
}

TEST_CASE("The README and the preface say how long the finished controller is") {
    const std::size_t lines = lines_of(text_of(growing_chapters().back().after)).size();
    const std::string length = "It is " + std::to_string((lines + 5) / 10 * 10) + " lines long";
    CHECK(contains(text_of("README.md"), length));
    CHECK(contains(text_of("book.md"), length));
}

TEST_CASE("Each planted mistake is caught, and the report names it") {
    for (const Growth& row : growing_chapters()) {
        const std::vector<Mistake> mistakes = mistakes_in(row);
        CHECK(mistakes.size() >= 4);
        const std::string right = text_of(row.after);
        for (const Mistake& mistake : mistakes) {
            INFO(mistake.title);
            REQUIRE(contains(right, mistake.right));
            const auto verdict = verdict_on(replaced(right, mistake.right, mistake.wrong), row);
            INFO(verdict.report);
            CHECK(verdict.result == Result::Failed);
            CHECK(contains(verdict.report, mistake.advice));
            CHECK(contains(verdict.report, "--set trial="));
        }
    }
}

TEST_CASE("After each sitting the file compiles, and passes a trial that it failed before") {
    for (const Growth& row : growing_chapters()) {
        const Scratch folder;
        const Words press{built_file("tools/press"), "sittings", folder.path(""),
                          std::to_string(row.chapter)};
        REQUIRE(run_program(press).exit_code == 0);
        std::vector<fs::path> sittings = entries_of(folder.path(""));
        std::ranges::sort(sittings);
        REQUIRE(!sittings.empty());

        const fs::path start = folder.write("start/" + row.file, text_of(row.before));
        std::string before = build_sitting(start.parent_path(), row);
        for (const fs::path& sitting : sittings) {
            INFO(sitting.filename());
            const std::string program = build_sitting(sitting, row);
            const Words trials = lines_of(read_file(sitting / "trials.txt"));
            for (const std::string& trial : trials) {
                INFO(trial);
                CHECK(try_trial(program, trial) == check_exit::passed);
            }
            if (!trials.empty()) CHECK(try_trial(before, trials.front()) != check_exit::passed);
            before = program;
        }
    }
}
