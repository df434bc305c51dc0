#include "tutor/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tutor/advice.hpp"
#include "tutor/layout.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

static std::string in_style_of(Result result, const std::string& text) {
    if (result == Result::Passed) return styled(Style::Green, text);
    return styled(result == Result::NotWritten ? Style::Yellow : Style::Red, text);
}

static std::string mark_for(Result result) {
    if (result == Result::Passed) return in_style_of(result, "✓");
    return in_style_of(result, result == Result::NotWritten ? "·" : "✗");
}

std::string in_words(Result result) {
    return result == Result::NotWritten ? "not written yet" : name_of(result);
}

// An error up to its list of the functions that the compiler tried.
static std::string without_candidates(const std::string& error) {
    std::string text;
    for (const std::string& line : lines_of(error)) {
        if (contains(line, " note: ") && contains(line, "candidate")) break;
        text += line + "\n";
    }
    return text;
}

// Only the first error is certain: the ones after it are often its echoes.
static std::string first_error(const std::string& messages) {
    std::string text;
    int errors = 0;
    for (const std::string& line : lines_of(messages)) {
        const bool is_error = contains(line, " error: ");
        errors += is_error ? 1 : 0;
        if (errors < 2) text += (is_error ? styled(Style::Bold, line) : line) + "\n";
    }
    const std::string more =
        errors < 2 ? "" : "\nThere are more errors, which may go when this one does.\n";
    const std::string advice = advice_on(text);
    if (advice.empty()) return first_lines(text, 20) + more;
    return first_lines(without_candidates(text), 20) + "\n" +
           wrapped("A likely cause: " + advice, output_width() - 2, 0) + more;
}

static std::string what_happened(const std::string& file, const Verdict& verdict) {
    const bool own = verdict.exercise == own_tests_name;
    const std::string name = styled(Style::Bold, verdict.exercise);
    const std::string check =
        wrapped(indented(first_lines(verdict.report, 40), 2), output_width(), 4);
    switch (verdict.result) {
        case Result::Passed: return "";
        case Result::Failed:
            return (own ? "One of " + name + " fails" : name + " fails this check") + ":\n\n" +
                   check;
        case Result::NotWritten:
            if (own) return file + ": " + verdict.cause + "\n";
            if (verdict.exercise == controller_name) {
                return wrapped("Next, write your " + name + " in " + file +
                                   ", as the chapter shows. It does not move the player yet.",
                               output_width(), 0);
            }
            if (!verdict.cause.starts_with(verdict.exercise + " ")) {
                return name + " cannot be checked: " + verdict.cause + "\n";
            }
            if (contains(verdict.cause, " is newer than your file.")) {
                return wrapped(verdict.cause, output_width(), 0);
            }
            return "Next, write " + name + ", in place of its `throw NotWritten` line.\n";
        case Result::Borrowed:
            return wrapped(name + " gives the right answers, but your file calls the book's own " +
                               between(verdict.cause, "own ", ".") +
                               ", so it does not count. Write it yourself.",
                           output_width(), 0);
        case Result::CompileError:
            return file + " does not compile:\n\n" + indented(first_error(verdict.report), 2);
        default:
            return name + " " + name_of(verdict.result) + ".\n" +
                   wrapped(verdict.cause, output_width(), 0) +
                   (check.empty() ? "" : "It was in this check:\n\n" + check);
    }
}

std::string explanation(const std::string& file, const Verdict& verdict) {
    std::string text = what_happened(file, verdict);
    if (!verdict.advice.empty()) {
        text += "\n" + wrapped("A possible cause: " + verdict.advice, output_width(), 0);
    }
    if (verdict.printed.empty()) return text;
    return text + "\nIt printed:\n\n" + indented(first_lines(verdict.printed, 12), 2);
}

std::string command_text(const std::string& command, const Chapter& chapter) {
    return styled(Style::Cyan, fmt::format("./book {} {}", command, chapter.number));
}

// The first unfinished exercise in each of the reader's files, since they may be at work in either.
static std::string explanations(const Checkout& checkout, const Chapter& chapter,
                                Verdicts verdicts) {
    std::string last;
    const auto controller = std::ranges::find(verdicts, controller_name, &Verdict::exercise);
    if (controller != verdicts.end()) {
        if (controller->result != Result::Passed) {
            last = "\n" + explanation(checkout.shown(chapter.growing_file()), *controller);
        }
        if (controller->result == Result::NotWritten &&
            chapter.growth->before != chapter.growth->starter) {
            last += "To begin from the book's: " + command_text("catch-up", chapter) + "\n";
        }
        verdicts.erase(controller);
    }
    const Verdict* const unfinished = first_unfinished(verdicts);
    if (unfinished == nullptr) return last;
    const bool own = unfinished->exercise == own_tests_name;
    const fs::path file = own ? chapter.own_tests() : chapter.readers_file();
    return "\n" + explanation(checkout.shown(file), *unfinished) + last;
}

std::string check_report(const Checkout& checkout, const Chapter& chapter,
                         const Judgement& judgement) {
    std::string text =
        styled(Style::Bold, fmt::format("Chapter {}: {}", chapter.number, chapter.name)) + "   " +
        checkout.shown(chapter.readers_file()) +
        (chapter.grows() ? "   " + checkout.shown(chapter.growing_file()) : "") + "\n\n";

    std::size_t width = 0;
    for (const Verdict& verdict : judgement.verdicts) {
        width = std::max(width, verdict.exercise.size());
    }
    for (const Verdict& verdict : judgement.verdicts) {
        text += fmt::format("  {} {:{}}   {}\n", mark_for(verdict.result), verdict.exercise, width,
                            in_style_of(verdict.result, in_words(verdict.result)));
    }
    text += explanations(checkout, chapter, judgement.verdicts);
    if (!judgement.warnings.empty()) {
        text += "\n" + styled(Style::Yellow, "The compiler has doubts:") + "\n\n" +
                indented(first_lines(judgement.warnings, 12), 2);
    }
    return text;
}

// What a chapter's line says, after its marks.
static std::string state_of(const Verdicts& verdicts) {
    const Verdict* const unfinished = first_unfinished(verdicts);
    if (unfinished == nullptr) return styled(Style::Green, "done");
    if (unfinished->result == Result::CompileError && unfinished == &verdicts.front()) {
        return styled(Style::Red, "compile error");
    }
    for (const Verdict& verdict : verdicts) {
        if (verdict.result == Result::NotWritten) continue;
        return unfinished->exercise + ": " +
               in_style_of(unfinished->result, in_words(unfinished->result));
    }
    return styled(Style::Faint, "not started");
}

static std::string what_next(const Checkout& checkout, const Chapter& chapter) {
    return fmt::format(
        "Next is chapter {}.\n  Read it     {}\n  Play it     {}\n  Write it    {}\n",
        chapter.number, checkout.shown(chapter.folder / "README.md"), command_text("run", chapter),
        command_text("watch", chapter));
}

std::string progress_report(const Checkout& checkout, const std::vector<Verdicts>& standings) {
    std::string text = styled(Style::Bold, "Seamless") + "\n\n";
    const Chapter* next = nullptr;
    int passed = 0;
    int total = 0;
    std::size_t most = 0;
    for (const Chapter& chapter : checkout.chapters)
        most = std::max(most, chapter.exercises.size());
    for (std::size_t i = 0; i < standings.size(); ++i) {
        const Chapter& chapter = checkout.chapters[i];
        if (next == nullptr && first_unfinished(standings[i]) != nullptr) next = &chapter;
        text += fmt::format("{} {:2}  {:12}", next == &chapter ? ">" : " ", chapter.number,
                            chapter.name);
        for (std::size_t j = 0; j < most; ++j) {
            const bool is_exercise = j < chapter.exercises.size();
            text += (is_exercise ? mark_for(standings[i][j].result) : " ") + " ";
            total += is_exercise ? 1 : 0;
            passed += is_exercise && standings[i][j].result == Result::Passed ? 1 : 0;
        }
        text += " " + state_of(standings[i]) + "\n";
    }
    return text + fmt::format("\n{} of {} exercises pass. ", passed, total) +
           (next == nullptr ? all_done_report() : what_next(checkout, *next)) + "\n" +
           styled(Style::Cyan, "./book help") + " lists every command.\n";
}

std::string all_done_report() {
    return styled(Style::Green, "You have finished every chapter.") +
           " Well done!\nFor a game of your own: " + styled(Style::Cyan, "./book new ../my_game") +
           "\n";
}

}  // namespace seamless::tutor
