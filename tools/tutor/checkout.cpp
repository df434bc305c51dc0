#include "tutor/checkout.hpp"

#include <algorithm>

#include "tutor/error.hpp"

namespace seamless::tutor {

static bool is_number(const std::string& text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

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

Checkout open_checkout(const fs::path& root) {
    Checkout checkout{fs::canonical(root), {}};
    for (const fs::path& folder : entries_of(checkout.root / "chapters")) {
        const std::string name = folder.filename().string();
        const std::string digits = name.substr(0, 2);
        if (!is_number(digits) || name.find('_') != 2 || !fs::exists(folder / "main.cpp")) continue;
        Chapter chapter{std::stoi(digits), name.substr(3), "ch" + digits, folder, {}};
        chapter.exercises = exercises_in(read_file(chapter.starter()));
        checkout.chapters.push_back(chapter);
    }
    return checkout;
}

const Chapter& find_chapter(const Checkout& checkout, const std::string& typed) {
    const fs::path path(typed);
    const std::string word = (path.has_filename() ? path : path.parent_path()).filename().string();

    Words names;
    std::string list;
    for (const Chapter& chapter : checkout.chapters) {
        const std::string number = std::to_string(chapter.number);
        for (const std::string& prefix : Words{"", "ch"}) {
            for (const std::string& form :
                 {number, chapter.id.substr(2), chapter.name, chapter.folder.filename().string()}) {
                if (word == prefix + form) return chapter;
            }
        }
        names.push_back(chapter.name);
        names.push_back(chapter.folder.filename().string());
        list += "\n" + std::string(4 - number.size(), ' ') + number + "  " + chapter.name;
    }
    const std::string suggestion = did_you_mean(word, names);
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
