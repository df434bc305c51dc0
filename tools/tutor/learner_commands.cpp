#include "tutor/learner_commands.hpp"

#include <cstdlib>

#include "toolbox/process.hpp"
#include "tutor/build.hpp"
#include "tutor/check.hpp"
#include "tutor/encoding.hpp"
#include "tutor/error.hpp"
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
        if (verdict.exercise == controller_name && !is_controller_started(checkout, chapter))
            continue;
        verdicts += verdict.exercise + "=" + name_of(verdict.result) + ",";
    }
    setenv("SEAMLESS_VERDICTS", verdicts.c_str(), 1);
}

// Throws, and says how to run the chapter all the same, if a file of the reader's is at fault.
static void build_with_readers_files(const Checkout& checkout, const Chapter& chapter) {
    const std::string number = std::to_string(chapter.number);
    const auto fault_in = [&](const std::string& name, const std::string& what) {
        return std::runtime_error(what + "\nTo run it without your " + name + ": ./book run " +
                                  number + " --code reference");
    };
    std::vector<fs::path> files = {chapter.readers_file(), chapter.growing_file()};
    std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
    for (const fs::path& file : files) {
        const std::string fault = fault_in_encoding(read_file(file));
        if (!fault.empty()) throw fault_in(file.filename(), checkout.shown(file) + " " + fault);
    }
    migrate_exercise(checkout, chapter);
    try {
        build(checkout, {chapter.program()}, "chapter " + number);
    } catch (const BuildFailure& failure) {
        const std::string outputs = joined(failure.failed_outputs, "\n");
        for (const fs::path& file : files) {
            const std::string name = file.filename();
            if (contains(failure.messages + outputs, name)) throw fault_in(name, failure.what());
        }
        if (!files.empty() && contains(outputs, "bin/")) throw fault_in("code", failure.what());
        throw;
    }
}

int run_command(const Checkout& checkout, const Words& arguments) {
    Words command = arguments;
    if (is_own_game(arguments.front())) {
        command.front() = build_own_game(checkout, arguments.front());
        hand_over(command);
    }

    const Chapter& chapter = find_chapter(checkout, arguments.front());
    const bool reference = asks_for_reference(arguments);
    if (reference) {
        build(checkout, {chapter.id + "_pristine"}, "chapter " + std::to_string(chapter.number));
    } else {
        build_with_readers_files(checkout, chapter);
    }
    if (!reference && std::ranges::count(arguments, "--headless") == 0)
        pass_on_verdicts(checkout, chapter);

    command.front() = checkout.build() / (reference ? "pristine" : "bin") / chapter.program();
    hand_over(command);
}

int check_command(const Checkout& checkout, const Words& arguments) {
    const Chapter* const chapter = chosen_chapter(checkout, arguments);
    if (chapter == nullptr) return 0;
    print(start_work(checkout, *chapter));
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
    if (arguments.size() > 1 && arguments[1] == controller_name && chapter.growth) {
        const Growth& growth = *chapter.growth;
        print(books_controller(checkout, growth.grows() ? growth.after : growth.before));
        return 0;
    }
    if (arguments.size() > 1) require_exercise(chapter, arguments[1]);
    Words answers = arguments.size() > 1 ? Words{arguments[1]} : chapter.warm_ups();
    for (std::string& answer : answers) answer = solution(checkout, answer);
    if (arguments.size() == 1 && chapter.grows()) {
        answers.push_back("// For the whole of " + chapter.growth->file + ": " +
                          command_text("solution", chapter) +
                          styled(Style::Cyan, " " + controller_name) + "\n");
    }
    print(joined(answers, "\n"));
    return 0;
}

static void catch_up(const Checkout& checkout, const Chapter& chapter) {
    const Growth& growth = *chapter.growth;
    const Lock lock(checkout.notes(growth) / ".lock", "Waiting for a check of your controller...");
    print(start_again(checkout, chapter.growing_file(), books_controller(checkout, growth.before)));
    print(checkout.shown(chapter.growing_file()) + " is now the same as " +
          name_of_beginning(growth) + ".\n");
}

int reset_command(const Checkout& checkout, const Words& arguments) {
    const Chapter& chapter = find_chapter(checkout, arguments.front());
    const Lock lock(checkout.notes(chapter) / ".lock", "Waiting for a check of this chapter...");
    print(start_again(checkout, chapter.readers_file(), read_file(chapter.starter())));
    forget_hints(checkout, chapter);
    print(checkout.shown(chapter.readers_file()) + " is now the same as the starter.\n");
    if (chapter.grows()) catch_up(checkout, chapter);
    return 0;
}

int catch_up_command(const Checkout& checkout, const Words& arguments) {
    const Chapter& chapter = find_chapter(checkout, arguments.front());
    if (!chapter.growth) {
        Words numbers;
        for (const Chapter& each : checkout.chapters) {
            if (each.growth) numbers.push_back(std::to_string(each.number));
        }
        throw UsageError("chapter " + std::to_string(chapter.number) +
                         " does not use a controller of yours. These do: " + joined(numbers, ", ") +
                         ".");
    }
    catch_up(checkout, chapter);
    return 0;
}

int progress_command(const Checkout& checkout, const Words& /*arguments*/) {
    print(progress_report(checkout, standings(checkout, checkout.chapters)));
    return 0;
}

}  // namespace seamless::tutor
