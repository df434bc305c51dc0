#include "tutor/judge.hpp"

#include <csignal>
#include <map>
#include <set>

#include "../../tests/exercises/runner/check_exit.hpp"
#include "tutor/advice.hpp"
#include "tutor/trouble.hpp"

namespace seamless::tutor {

constexpr Limits check_limits{.processor_seconds = 3, .clock_seconds = 15, .megabytes = 512};

// A reader's own tests may need a file, such as a stage. An exercise never does.
constexpr int own_tests_file_megabytes = 64;

Verdict compile_error(const std::string& exercise, const std::string& compiler_said) {
    const std::string messages =
        exercise == controller_name ? with_namespace_as_written(compiler_said) : compiler_said;
    std::string cause;
    for (const std::string& line : lines_of(messages)) {
        if (cause.empty() && (contains(line, "error") || contains(line, "memory"))) cause = line;
    }
    return {exercise, Result::CompileError, cause, messages};
}

static std::string cause_of_crash(int exit_code) {
    if (exit_code == check_exit::out_of_memory) {
        return "It asked for more than " + std::to_string(check_limits.megabytes) +
               " MB of memory. Does a loop keep adding to something?";
    }
    switch (exit_code - 128) {
        case SIGSEGV:
        case SIGBUS:
            return "It used memory that is not its own: a null pointer, or endless recursion?";
        case SIGFPE: return "It divided a whole number by zero.";
        case SIGABRT:
            return "An assertion stopped it: an index past the end, or an empty optional?";
        case SIGILL:
        case SIGTRAP: return "It reached the end of a function without returning a value.";
        default: return "It ended the program, with exit code " + std::to_string(exit_code) + ".";
    }
}

static Verdict verdict_on(const std::string& exercise, const Ending& ending) {
    const std::string& report = ending.report;
    const auto verdict = [&](Result result, const std::string& cause) {
        return Verdict{exercise, result, cause, report, ending.output};
    };
    if (ending.overdue || ending.exit_code == check_exit::out_of_time ||
        ending.exit_code == 128 + SIGXCPU) {
        return verdict(Result::TimedOut, "It did not finish in time. Is there an endless loop?");
    }
    // With no report, the exit code is not the runner's: the reader's code called exit.
    if (!report.empty()) {
        const std::string first_line = lines_of(report).front();
        switch (ending.exit_code) {
            case check_exit::passed: return verdict(Result::Passed, "");
            case check_exit::failed: return verdict(Result::Failed, first_line);
            case check_exit::no_checks:
                return verdict(Result::NotWritten, "There is no TEST_CASE.");
            case check_exit::not_written: return verdict(Result::NotWritten, first_line);
            default: break;
        }
    }
    return verdict(Result::Crashed, cause_of_crash(ending.exit_code));
}

static Ending run_checks(const fs::path& program, const Words& filter, int file_megabytes) {
    Words command = {program.string(), "--out", report_file};
    command.insert(command.end(), filter.begin(), filter.end());
    Limits limits = check_limits;
    limits.file_megabytes = file_megabytes;
    Ending ending = run_limited(command, program.parent_path(), limits);
    require_checks_ran(ending);
    return ending;
}

// The object file names each function that it calls, spelt as GCC and Clang both spell it.
static bool calls_the_books(const std::string& object, const std::string& exercise) {
    const std::string name = std::to_string(exercise.size()) + exercise + "E";
    return contains(object, "_ZN8seamless" + name) ||
           contains(object, "_ZN8seamless7lessons" + name);
}

// The name of the book's code that does this exercise's work for it, or "".
static std::string borrowed_by(const std::string& exercise, const std::string& source,
                               const std::string& object) {
    if (exercise != controller_name) return calls_the_books(object, exercise) ? exercise : "";
    for (const char* step : {"move_character", "move_flat", "step_player"}) {
        if (calls_the_books(object, step)) return step;
    }
    if (calls_the_books(object, "controller_after")) return "controller";
    for (const char* space :
         {"10controller", "10platformer", "19controller_after_", "19platformer_after_"}) {
        if (contains(object, std::string("_ZN8seamless") + space)) return "controller";
    }
    // Included whole, the book's file would be renamed as the reader's is.
    for (const std::string& line : lines_of(replaced(source, " ", ""))) {
        const bool is_books = contains(line, "seamless/") || contains(line, "lessons/");
        if (line.starts_with("#include") && is_books && contains(line, ".cpp")) return "controller";
    }
    return "";
}

Verdict verdict_on(const std::string& exercise, const Ending& ending, const std::string& source,
                   const std::string& object) {
    Verdict verdict = verdict_on(exercise, ending);
    if (verdict.result == Result::Failed) verdict.advice = advice_on_code(source);
    if (verdict.result != Result::Passed) return verdict;
    const std::string borrowed = borrowed_by(exercise, source, object);
    if (borrowed.empty()) return verdict;
    return {exercise, Result::Borrowed, "The file calls the book's own " + borrowed + "."};
}

namespace {

// A reader's file, compiled and linked with the checks, as `check` in the folder `work`.
class CheckProgram {
public:
    CheckProgram(const CheckKit& kit, const fs::path& source, const fs::path& work)
        : program_(work / "check"), source_(read_file(source)) {
        fs::create_directories(work);
        made_ = compile(kit, source, work / "exercise.o");
        if (!made_.succeeded) return;
        warnings_ = made_.messages;
        object_ = read_file(work / "exercise.o");
        Words objects = {(work / "exercise.o").string()};
        objects.insert(objects.end(), kit.checks.begin(), kit.checks.end());
        made_ = link(kit, objects, program_);
    }

    const std::string& warnings() const { return warnings_; }

    Verdict run(const std::string& exercise, const std::string& tag) const {
        if (!made_.succeeded) return compile_error(exercise, made_.messages);
        return verdict_on(exercise, run_checks(program_, {tag}, 0), source_, object_);
    }

private:
    fs::path program_;
    std::string source_;
    std::string object_;
    std::string warnings_;
    Compilation made_;
};

}  // namespace

Judgement judge(const CheckKit& kit, const Words& exercises, const fs::path& source,
                const fs::path& work) {
    const CheckProgram program(kit, source, work);
    Judgement judgement{{}, program.warnings()};
    for (const std::string& exercise : exercises) {
        judgement.verdicts.push_back(program.run(exercise, "[" + exercise + "]"));
    }
    return judgement;
}

Judgement judge_controller(const CheckKit& kit, const std::vector<int>& chapters,
                           const fs::path& source, const fs::path& work) {
    const CheckProgram program(kit, source, work);
    std::map<int, Verdict> known;
    // A chapter's trials include all earlier ones, so a pass there settles the chapters before it.
    const Verdict* later = nullptr;
    for (const int chapter : std::set<int, std::greater<>>(chapters.begin(), chapters.end())) {
        const bool is_settled = later != nullptr && later->result == Result::Passed;
        const std::string tag = "[chapter" + std::to_string(chapter) + "]";
        later = &(known[chapter] = is_settled ? *later : program.run(controller_name, tag));
    }
    Judgement judgement{{}, with_namespace_as_written(program.warnings())};
    for (const int chapter : chapters) judgement.verdicts.push_back(known[chapter]);
    return judgement;
}

Verdict judge_own_tests(const CheckKit& kit, const fs::path& source, const fs::path& work) {
    const fs::path object = work / "my_tests.o";
    const Compilation compiled = compile(kit, source, object);
    if (!compiled.succeeded) return compile_error(own_tests_name, compiled.messages);
    const Compilation linked =
        link(kit, {(work / "exercise.o").string(), object.string()}, work / "my_tests");
    if (!linked.succeeded) return compile_error(own_tests_name, linked.messages);

    return verdict_on(own_tests_name, run_checks(work / "my_tests", {}, own_tests_file_megabytes));
}

}  // namespace seamless::tutor
