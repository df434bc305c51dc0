#include "tutor/checkout.hpp"

#include <algorithm>

#include "toolbox/chapter_folders.hpp"
#include "tutor/error.hpp"
#include "tutor/suggestion.hpp"
#include "tutor/verdict.hpp"

namespace seamless::tutor {

std::string Checkout::shown(const fs::path& file) const {
    std::error_code deleted;
    const fs::path here = fs::current_path(deleted);
    const bool inside = (here / "").string().starts_with((root / "").string());
    return (inside ? file.lexically_relative(here) : file).string();
}

Words exercises_in(const std::string& starter) {
    Words names;
    for (const std::string& line : lines_of(starter)) {
        const std::string name = between(line, "NotWritten(\"", "\"");
        if (name.empty() || trimmed(line).starts_with("//")) continue;
        if (std::count(names.begin(), names.end(), name) == 0) names.push_back(name);
    }
    return names;
}

// Why the build leaves this folder out, or "". cmake/Chapters.cmake has the same rule.
static std::string fault_in(const fs::path& folder, const Checkout& checkout) {
    const std::string name = folder.filename().string();
    const std::string number = name.substr(0, 2);
    if (lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != name.npos) {
        return "its name may have only letters, digits, _ and -";
    }
    const std::string contents = read_file(checkout.root / "book.md");
    const bool is_anothers = contains(contents, "chapters/" + number + "_") &&
                             !contains(contents, "chapters/" + name + "/");
    if (is_anothers || std::ranges::count(checkout.chapters, "ch" + number, &Chapter::id) > 0) {
        return "another chapter has the number " + number;
    }
    Words missing{"chapters/" + name + "/main.cpp", "chapters/" + name + "/exercise.hpp",
                  "chapters/" + name + "/starter.cpp",
                  "tests/exercises/ch" + number + "_checks.cpp",
                  "tests/exercises/ch" + number + "_answers.cpp"};
    std::erase_if(missing,
                  [&](const std::string& file) { return fs::exists(checkout.root / file); });
    return missing.empty() ? "" : "it still needs " + joined(missing, ", ");
}

Checkout open_checkout(const fs::path& root) {
    Checkout checkout{fs::canonical(root), {}};
    const std::vector<Growth> growing = read_growing(checkout.root);
    for (const fs::path& folder : chapter_folders(checkout.root / "chapters")) {
        if (!fault_in(folder, checkout).empty()) continue;
        const std::string name = folder.filename().string();
        Chapter chapter{std::stoi(name), name.substr(3), "ch" + name.substr(0, 2), folder, {}};
        chapter.exercises = exercises_in(read_file(chapter.starter()));
        chapter.growth = growth_in(growing, chapter.number);
        if (chapter.grows()) chapter.exercises.push_back(controller_name);
        checkout.chapters.push_back(chapter);
    }
    return checkout;
}

const Chapter& find_chapter(const Checkout& checkout, const std::string& typed) {
    Words names;
    std::string list;
    for (const Chapter& chapter : checkout.chapters) {
        if (names_chapter(typed, chapter.folder)) return chapter;
        const std::string number = std::to_string(chapter.number);
        names.push_back(chapter.name);
        names.push_back(chapter.folder.filename().string());
        list += "\n" + std::string(4 - number.size(), ' ') + number + "  " + chapter.name;
    }
    for (const fs::path& folder : chapter_folders(checkout.root / "chapters")) {
        if (!names_chapter(typed, folder)) continue;
        throw UsageError(checkout.shown(folder) + " is not a chapter yet: " +
                         fault_in(folder, checkout) + ". See docs/new-chapter.md.");
    }
    const std::string suggestion = did_you_mean(typed, names);
    throw UsageError("there is no chapter '" + typed + "'." +
                     (suggestion.empty() ? " The chapters are:" + list : suggestion));
}

void require_exercise(const Chapter& chapter, const std::string& typed) {
    if (std::count(chapter.exercises.begin(), chapter.exercises.end(), typed) > 0) return;
    throw UsageError("chapter " + std::to_string(chapter.number) + " has no exercise '" + typed +
                     "', only " + joined(chapter.exercises, ", ") + "." +
                     did_you_mean(typed, chapter.exercises));
}

}  // namespace seamless::tutor
