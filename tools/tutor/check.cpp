#include "tutor/check.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <optional>

#include "tutor/lock.hpp"
#include "tutor/readers_work.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

// The file is the version of all that was checked, then a digit for each verdict.
static void remember(const fs::path& file, const std::string& version, const Verdicts& verdicts) {
    std::string digits;
    for (const Verdict& verdict : verdicts) digits += std::to_string(int(verdict.result));
    write_file(file, version + "\n" + digits + "\n");
}

static std::optional<Verdicts> recall(const fs::path& file, const std::string& version,
                                      Words names) {
    const Words lines = lines_of(read_file(file));
    if (lines.size() != 2 || lines[0] != version || lines[1].size() < names.size()) return {};
    names.resize(lines[1].size(), own_tests_name);
    Verdicts verdicts;
    for (std::size_t i = 0; i < names.size(); ++i) {
        verdicts.push_back({names[i], static_cast<Result>(lines[1][i] - '0')});
    }
    return verdicts;
}

static std::string version_of_work(const CheckKit& kit, const Chapter& chapter) {
    return version_of(kit, joined(chapter.exercises, " ") + text_of_work(chapter));
}

// The chapter's own folder: exercise.cpp, and the reader's tests of it.
static Judgement check_folder(const Checkout& checkout, const Chapter& chapter) {
    const CheckKit kit = read_check_kit(checkout, chapter.id);
    const fs::path notes = checkout.notes(chapter);
    const Lock lock(notes / ".lock", "Waiting for another check of this chapter...");
    migrate_exercise(checkout, chapter);
    const std::string version = version_of_work(kit, chapter);

    const bool has_own_file = fs::exists(chapter.readers_file());
    Judgement judgement = judge(kit, chapter.warm_ups(),
                                has_own_file ? chapter.readers_file() : chapter.starter(), notes);
    const Verdict* const unfinished = first_unfinished(judgement.verdicts);
    if (unfinished == nullptr || unfinished->result != Result::CompileError) {
        if (unfinished != nullptr) write_file(notes / "working_on.txt", unfinished->exercise);
        if (fs::exists(chapter.own_tests())) {
            judgement.verdicts.push_back(judge_own_tests(kit, chapter.own_tests(), notes));
        }
    }
    // After a save in mid-check, there is no telling which text the verdicts belong to.
    if (version == version_of_work(kit, chapter)) {
        remember(notes / "results.txt", version, judgement.verdicts);
    }
    return judgement;
}

// The chapters all grow one file. There is a verdict for each.
static Judgement check_controller(const Checkout& checkout, const std::vector<Chapter>& chapters) {
    const Chapter& any = chapters.front();
    const CheckKit kit = read_check_kit(checkout, any.growth->name());
    const fs::path notes = checkout.notes(*any.growth);
    const Lock lock(notes / ".lock", "Waiting for another check of your controller...");
    const std::string text = text_of_controller(any);

    std::vector<int> numbers(chapters.size());
    std::ranges::transform(chapters, numbers.begin(), &Chapter::number);
    const fs::path source =
        fs::exists(any.growing_file()) ? any.growing_file() : checkout.root / any.growth->starter;
    const Judgement judgement = judge_controller(kit, numbers, source, notes);
    for (std::size_t i = 0; i < chapters.size() && text == text_of_controller(any); ++i) {
        remember(notes / (chapters[i].id + ".txt"), version_of(kit, text), {judgement.verdicts[i]});
    }
    return judgement;
}

// It comes after the exercises in exercise.cpp, and before the reader's own tests.
static void add_controller(Verdicts& verdicts, const Chapter& chapter, const Verdict& controller) {
    verdicts.insert(verdicts.begin() + std::ssize(chapter.warm_ups()), controller);
}

Judgement check(const Checkout& checkout, const Chapter& chapter) {
    build_check_kits(checkout, kits_of(chapter));
    if (!chapter.grows()) return check_folder(checkout, chapter);

    auto meanwhile =
        std::async(std::launch::async, [&] { return check_controller(checkout, {chapter}); });
    Judgement judgement = check_folder(checkout, chapter);
    const Judgement controller = meanwhile.get();
    add_controller(judgement.verdicts, chapter, controller.verdicts.front());
    judgement.warnings += controller.warnings;
    return judgement;
}

static Verdicts standing_of_folder(const Checkout& checkout, const Chapter& chapter,
                                   StatusLine& status) {
    if (!is_started(chapter)) {
        Verdicts unwritten;
        for (const std::string& exercise : chapter.warm_ups()) unwritten.push_back({exercise});
        return unwritten;
    }
    const std::string version = version_of_work(read_check_kit(checkout, chapter.id), chapter);
    const auto known = recall(checkout.notes(chapter) / "results.txt", version, chapter.warm_ups());
    if (known) return *known;
    status.show("Checking chapter " + std::to_string(chapter.number) + "...");
    return check_folder(checkout, chapter).verdicts;
}

namespace {

// How the reader stands in some chapters. A chapter's folder is checked only once it is asked
// about.
class Standings {
public:
    Standings(const Checkout& checkout, const std::vector<Chapter>& chapters)
        : checkout_(checkout) {
        Words kits;
        std::map<std::string, std::vector<Chapter>> by_file;
        for (const Chapter& chapter : chapters) {
            if (is_started(chapter)) kits.push_back(chapter.id);
            if (!is_controller_started(checkout, chapter)) continue;
            kits.push_back(chapter.growth->name());
            by_file[chapter.growth->name()].push_back(chapter);
        }
        build_check_kits(checkout, kits);
        for (const auto& [name, its_chapters] : by_file) learn_controller(name, its_chapters);
    }

    Verdicts in(const Chapter& chapter) {
        Verdicts verdicts = standing_of_folder(checkout_, chapter, status_);
        if (chapter.grows()) {
            const auto entry = controllers_.try_emplace(chapter.number, Verdict{controller_name});
            add_controller(verdicts, chapter, entry.first->second);
        }
        return verdicts;
    }

private:
    void learn_controller(const std::string& name, const std::vector<Chapter>& chapters) {
        const std::string version =
            version_of(read_check_kit(checkout_, name), text_of_controller(chapters.front()));
        std::vector<Chapter> unknown;
        for (const Chapter& chapter : chapters) {
            const fs::path file = checkout_.notes(*chapter.growth) / (chapter.id + ".txt");
            if (const auto known = recall(file, version, {controller_name})) {
                controllers_[chapter.number] = known->front();
            } else {
                unknown.push_back(chapter);
            }
        }
        if (unknown.empty()) return;
        status_.show("Checking " + chapters.front().growth->file + "...");
        const Verdicts verdicts = check_controller(checkout_, unknown).verdicts;
        for (std::size_t i = 0; i < unknown.size(); ++i) {
            controllers_[unknown[i].number] = verdicts[i];
        }
    }

    const Checkout& checkout_;
    std::map<int, Verdict> controllers_;  // by chapter
    StatusLine status_;
};

}  // namespace

std::vector<Verdicts> standings(const Checkout& checkout, const std::vector<Chapter>& chapters) {
    Standings standing(checkout, chapters);
    std::vector<Verdicts> all;
    all.reserve(chapters.size());
    for (const Chapter& chapter : chapters) all.push_back(standing.in(chapter));
    return all;
}

const Chapter* next_chapter(const Checkout& checkout, int after) {
    Standings standing(checkout, checkout.chapters);
    for (const bool later : {true, false}) {
        for (const Chapter& chapter : checkout.chapters) {
            if ((chapter.number > after) != later) continue;
            if (first_unfinished(standing.in(chapter)) != nullptr) return &chapter;
        }
    }
    return nullptr;
}

std::string current_exercise(const Checkout& checkout, const Chapter& chapter) {
    const Verdicts verdicts = standings(checkout, {chapter}).front();
    const Verdict* const unfinished = first_unfinished(verdicts);
    if (unfinished == nullptr || unfinished->exercise == own_tests_name) return "";
    if (unfinished->result != Result::CompileError || unfinished->exercise == controller_name) {
        return unfinished->exercise;
    }

    // A file that does not compile fails every exercise, so go by the last one that did.
    const std::string last = read_file(checkout.notes(chapter) / "working_on.txt");
    const bool known = std::count(chapter.exercises.begin(), chapter.exercises.end(), last) > 0;
    return known ? last : unfinished->exercise;
}

}  // namespace seamless::tutor
