#include "tutor/project_commands.hpp"

#include <algorithm>
#include <set>

#include "toolbox/process.hpp"
#include "tutor/build.hpp"
#include "tutor/error.hpp"
#include "tutor/grade.hpp"
#include "tutor/readers_work.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

[[noreturn]] static void hand_over_in_root(const Checkout& checkout, Words command,
                                           const Words& arguments) {
    command.insert(command.end(), arguments.begin(), arguments.end());
    fs::current_path(checkout.root);
    hand_over(command);
}

[[noreturn]] static void hand_over_to_press(const Checkout& checkout, const std::string& job,
                                            const Words& arguments) {
    build(checkout, {"press"}, "the press");
    hand_over_in_root(checkout, {(checkout.build() / "tools" / "press").string(), job}, arguments);
}

static void install_screen([[maybe_unused]] const Checkout& checkout) {
#ifdef __linux__
    install_environment(checkout, "screen");
#endif
}

int build_command(const Checkout& checkout, const Words& /*arguments*/) {
    const std::string folder = checkout.shown(checkout.build() / "bin");
    for (const Chapter& chapter : checkout.chapters) migrate_exercise(checkout, chapter);
    try {
        build(checkout, {"chapters"}, "the chapters");
    } catch (const BuildFailure& failure) {
        Words broken;
        std::set<std::string> explained;
        for (const Chapter& chapter : checkout.chapters) {
            for (const std::string& output : failure.failed_outputs) {
                const bool is_its = contains(output, "/" + chapter.id + "_") ||
                                    (chapter.growth && contains(output, chapter.growth->file));
                if (!is_its) continue;
                explained.insert(output);
                if (std::ranges::count(broken, chapter.program()) == 0) {
                    broken.push_back(chapter.program());
                }
            }
        }
        if (explained.size() != failure.failed_outputs.size() || broken.empty()) throw;
        throw std::runtime_error("not every chapter built:\n\n" + failure.messages + "\nAll but " +
                                 joined(broken, ", ") + " are ready in " + folder);
    }
    remark("The chapters are ready in " + folder);
    return 0;
}

int test_command(const Checkout& checkout, const Words& arguments) {
    install_screen(checkout);
    build(checkout, {"all_tests"}, "the tests");
    hand_over_in_root(checkout, {"ctest", "--preset", "default", "--parallel", "2"}, arguments);
}

int grade_command(const Checkout& checkout, const Words& arguments) {
    std::vector<Chapter> chapters;
    Words words = arguments;
    const bool only_totals = std::erase(words, "--totals") > 0;
    if (words.empty()) throw UsageError("grade needs the folder that holds the students' work.");
    for (std::size_t i = 1; i < words.size(); ++i) {
        chapters.push_back(find_chapter(checkout, words[i]));
    }
    return grade(checkout, words.front(), chapters, only_totals) ? 0 : 1;
}

int read_command(const Checkout& checkout, const Words& arguments) {
    hand_over_to_press(checkout, "read", arguments);
}

int web_command(const Checkout& checkout, const Words& arguments) {
    if (!arguments.empty() && arguments[0] != "--build-only" && arguments[0] != "--no-open") {
        throw UsageError("web takes --build-only or --no-open, and not '" + arguments[0] + "'.");
    }
    build(checkout, {"press"}, "the press");
    hand_over_in_root(checkout, {"tools/web/make"}, arguments);
}

int figures_command(const Checkout& checkout, const Words& arguments) {
    if (std::count(arguments.begin(), arguments.end(), "--listings") == 0) {
        Words programs;
        for (const std::string& word : arguments) {
            if (word.starts_with('-')) continue;
            programs.push_back(find_chapter(checkout, word).id + "_pristine");
        }
        install_screen(checkout);
        build(checkout, programs.empty() ? Words{"pristine_chapters"} : programs, "the chapters");
    }
    hand_over_to_press(checkout, "figures", arguments);
}

int bench_command(const Checkout& checkout, const Words& arguments) {
    Words command = arguments;
    command.insert(command.begin(), checkout.root / "bench" / "run");
    hand_over(command);
}

int package_command(const Checkout& checkout, const Words& arguments) {
    build(checkout, {"pristine_chapters"}, "the chapters");
    hand_over_to_press(checkout, "package", arguments);
}

}  // namespace seamless::tutor
