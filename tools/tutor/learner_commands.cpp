#include "tutor/learner_commands.hpp"

#include <cstdlib>

#include "toolbox/process.hpp"
#include "tutor/build.hpp"
#include "tutor/check.hpp"
#include "tutor/encoding.hpp"
#include "tutor/hints.hpp"
#include "tutor/lock.hpp"
#include "tutor/own_game.hpp"
#include "tutor/readers_work.hpp"
#include "tutor/report.hpp"
#include "tutor/solution.hpp"
#include "tutor/terminal.hpp"
#include "tutor/watch.hpp"

namespace seamless::tutor {

// The chapter named, or else the first unfinished. If there is none, says so and returns null.
static const Chapter* chosen_chapter(const Checkout& checkout, const Words& arguments) {
    if (!arguments.empty()) return &find_chapter(checkout, arguments.front());
    const Chapter* const next = next_chapter(checkout);
    if (next == nullptr) print(all_done_report());
    return next;
}

static bool asks_for_reference(const Words& flags) {
    for (std::size_t i = 0; i < flags.size(); ++i) {
        if (flags[i] == "--code=reference") return true;
        if (i > 0 && flags[i - 1] == "--code" && flags[i] == "reference") return true;
    }
    return false;
}

// For the panel, which would otherwise know only whose code it is running.
static void pass_on_verdicts(const Checkout& checkout, const Chapter& chapter) {
    std::string verdicts;
    const std::vector<Verdicts> known = standings(checkout, {chapter});
    for (const Verdict& verdict : known.front()) {
        verdicts += verdict.exercise + "=" + name_of(verdict.result) + ",";
    }
    setenv("SEAMLESS_VERDICTS", verdicts.c_str(), 1);
}

int run_command(const Checkout& checkout, const Words& arguments) {
    Words command = arguments;
    if (is_own_game(arguments.front())) {
        command.front() = build_own_game(checkout, arguments.front());
        hand_over(command);
    }

    const Chapter& chapter = find_chapter(checkout, arguments.front());
    const std::string number = std::to_string(chapter.number);
    const bool reference = asks_for_reference(arguments);
    const std::string without_it =
        "\nTo run it without your exercise.cpp: ./book run " + number + " --code reference";
    if (const std::string fault = fault_in_encoding(read_file(chapter.readers_file()));
        !fault.empty() && !reference) {
        throw std::runtime_error(checkout.shown(chapter.readers_file()) + " " + fault + without_it);
    }
    if (!reference) migrate_exercise(checkout, chapter);
    try {
        build(checkout, {reference ? chapter.id + "_pristine" : chapter.program()},
              "chapter " + number);
    } catch (const BuildFailure& failure) {
        const bool may_be_yours = contains(failure.messages, "exercise.cpp") ||
                                  contains(joined(failure.failed_outputs, "\n"), "exercise.cpp") ||
                                  contains(joined(failure.failed_outputs, "\n"), "bin/");
        if (reference || !fs::exists(chapter.readers_file()) || !may_be_yours) throw;
        throw std::runtime_error(failure.what() + without_it);
    }
    if (!reference && std::ranges::count(arguments, "--headless") == 0)
        pass_on_verdicts(checkout, chapter);

    command.front() = checkout.build() / (reference ? "pristine" : "bin") / chapter.program();
    hand_over(command);
}

int check_command(const Checkout& checkout, const Words& arguments) {
    const Chapter* const chapter = chosen_chapter(checkout, arguments);
    if (chapter == nullptr) return 0;
    if (start_exercise(*chapter)) {
        print("Your file to edit is " + checkout.shown(chapter->readers_file()) + "\n\n");
    }
    const Judgement judgement = check(checkout, *chapter);
    print(check_report(checkout, *chapter, judgement) + "\n");
    if (first_unfinished(judgement.verdicts) != nullptr) {
        print("For a hint: " + command_text("hint", *chapter) +
              "    To check on each save: " + command_text("watch", *chapter) + "\n");
        return 1;
    }
    print(styled(Style::Green, "Everything passes!") +
          " See your code at work: " + command_text("run", *chapter) + "\n");
    return 0;
}

int watch_command(const Checkout& checkout, const Words& arguments) {
    if (const Chapter* const chapter = chosen_chapter(checkout, arguments))
        watch(checkout, *chapter);
    return 0;
}

int hint_command(const Checkout& checkout, const Words& arguments) {
    const Chapter* const chapter = chosen_chapter(checkout, arguments);
    if (chapter == nullptr) return 0;
    if (arguments.size() > 1) require_exercise(*chapter, arguments[1]);
    print(next_hint(checkout, *chapter, arguments.size() > 1 ? arguments[1] : ""));
    return 0;
}

int solution_command(const Checkout& checkout, const Words& arguments) {
    const Chapter& chapter = find_chapter(checkout, arguments.front());
    if (arguments.size() > 1) require_exercise(chapter, arguments[1]);
    Words answers = arguments.size() > 1 ? Words{arguments[1]} : chapter.exercises;
    for (std::string& answer : answers) answer = solution(checkout, answer);
    print(joined(answers, "\n"));
    return 0;
}

int reset_command(const Checkout& checkout, const Words& arguments) {
    const Chapter& chapter = find_chapter(checkout, arguments.front());
    const Lock lock(checkout.notes(chapter) / ".lock", "Waiting for a check of this chapter...");
    const fs::path backup = reset_exercise(chapter);
    forget_hints(checkout, chapter);
    if (!backup.empty()) print("Your version is kept as " + checkout.shown(backup) + "\n");
    print(checkout.shown(chapter.readers_file()) + " is now the same as the starter.\n");
    return 0;
}

int progress_command(const Checkout& checkout, const Words& /*arguments*/) {
    print(progress_report(checkout, standings(checkout, checkout.chapters)));
    return 0;
}

}  // namespace seamless::tutor
