#include "tutor/check.hpp"

#include <algorithm>
#include <optional>

#include "tutor/lock.hpp"
#include "tutor/readers_work.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

static std::string digest(const std::string& text) {
    return std::to_string(std::hash<std::string>{}(text));
}

// results.txt is the digest of all that was checked, then a digit for each verdict.
static void remember(const fs::path& notes, const std::string& version, const Verdicts& verdicts) {
    std::string digits;
    for (const Verdict& verdict : verdicts) digits += std::to_string(int(verdict.result));
    write_file(notes / "results.txt", version + "\n" + digits + "\n");

    const Verdict* const unfinished = first_unfinished(verdicts);
    if (unfinished != nullptr && unfinished->result != Result::CompileError) {
        write_file(notes / "working_on.txt", unfinished->exercise);
    }
}

static std::optional<Verdicts> recall(const fs::path& notes, const std::string& version,
                                      Words names) {
    const Words lines = lines_of(read_file(notes / "results.txt"));
    if (lines.size() != 2 || lines[0] != version || lines[1].size() < names.size()) return {};
    names.resize(lines[1].size(), own_tests_name);
    Verdicts verdicts;
    for (std::size_t i = 0; i < names.size(); ++i) {
        verdicts.push_back({names[i], static_cast<Result>(lines[1][i] - '0')});
    }
    return verdicts;
}

static std::string version_of_work(const CheckKit& kit, const Chapter& chapter) {
    return digest(version_of(kit) + joined(chapter.exercises, " ") + text_of_work(chapter));
}

static Judgement check_with_kit(const Checkout& checkout, const Chapter& chapter,
                                const CheckKit& kit) {
    const fs::path notes = checkout.notes(chapter);
    const Lock lock(notes / ".lock", "Waiting for another check of this chapter...");
    migrate_exercise(checkout, chapter);
    const std::string version = version_of_work(kit, chapter);

    const bool has_own_file = fs::exists(chapter.readers_file());
    Judgement judgement = judge(kit, chapter.exercises,
                                has_own_file ? chapter.readers_file() : chapter.starter(), notes);
    const Verdict* const unfinished = first_unfinished(judgement.verdicts);
    const bool compiled = unfinished == nullptr || unfinished->result != Result::CompileError;
    if (compiled && fs::exists(chapter.own_tests())) {
        const std::string tests_version =
            digest(version_of(kit) + text_of_headers(chapter) + read_file(chapter.own_tests()));
        judgement.verdicts.push_back(
            judge_own_tests(kit, chapter.own_tests(), tests_version, notes));
    }
    // After a save in mid-check, there is no telling which text the verdicts belong to.
    if (version == version_of_work(kit, chapter)) remember(notes, version, judgement.verdicts);
    return judgement;
}

Judgement check(const Checkout& checkout, const Chapter& chapter) {
    build_check_kits(checkout, {chapter});
    return check_with_kit(checkout, chapter, read_check_kit(checkout, chapter));
}

static Verdicts standing(const Checkout& checkout, const Chapter& chapter, StatusLine& status) {
    if (!is_started(chapter)) {
        Verdicts unwritten;
        for (const std::string& exercise : chapter.exercises) unwritten.push_back({exercise});
        return unwritten;
    }
    const CheckKit kit = read_check_kit(checkout, chapter);
    const auto known =
        recall(checkout.notes(chapter), version_of_work(kit, chapter), chapter.exercises);
    if (known) return *known;
    status.show("Checking chapter " + std::to_string(chapter.number) + "...");
    return check_with_kit(checkout, chapter, kit).verdicts;
}

static void build_kits_of_started(const Checkout& checkout, std::vector<Chapter> chapters) {
    std::erase_if(chapters, [](const Chapter& chapter) { return !is_started(chapter); });
    build_check_kits(checkout, chapters);
}

std::vector<Verdicts> standings(const Checkout& checkout, const std::vector<Chapter>& chapters) {
    build_kits_of_started(checkout, chapters);
    StatusLine status;
    std::vector<Verdicts> all;
    all.reserve(chapters.size());
    for (const Chapter& chapter : chapters) all.push_back(standing(checkout, chapter, status));
    return all;
}

const Chapter* next_chapter(const Checkout& checkout, int after) {
    build_kits_of_started(checkout, checkout.chapters);
    StatusLine status;
    for (const bool later : {true, false}) {
        for (const Chapter& chapter : checkout.chapters) {
            if ((chapter.number > after) != later) continue;
            if (first_unfinished(standing(checkout, chapter, status)) != nullptr) return &chapter;
        }
    }
    return nullptr;
}

std::string current_exercise(const Checkout& checkout, const Chapter& chapter) {
    const Verdicts verdicts = standings(checkout, {chapter}).front();
    const Verdict* const unfinished = first_unfinished(verdicts);
    if (unfinished == nullptr || unfinished->exercise == own_tests_name) return "";
    if (unfinished->result != Result::CompileError) return unfinished->exercise;

    // A file that does not compile fails every exercise, so go by the last one that did.
    const std::string last = read_file(checkout.notes(chapter) / "working_on.txt");
    const bool known = std::count(chapter.exercises.begin(), chapter.exercises.end(), last) > 0;
    return known ? last : unfinished->exercise;
}

}  // namespace seamless::tutor
