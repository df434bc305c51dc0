#pragma once

#include "toolbox/files.hpp"
#include "toolbox/growing.hpp"
#include "toolbox/text.hpp"

namespace seamless::tutor {

struct Chapter {
    int number = 0;    // 3
    std::string name;  // "reversal"
    std::string id;    // "ch03", which begins the names of its targets
    fs::path folder;   // .../chapters/03_reversal
    Words exercises;   // those in exercise.cpp, and then `controller` if the chapter grows it
    std::optional<Growth> growth = {};

    bool grows() const { return growth && growth->grows(); }
    Words warm_ups() const { return {exercises.begin(), exercises.end() - (grows() ? 1 : 0)}; }

    // The reader's controller, or an empty path if the chapter does not run one.
    fs::path growing_file() const { return growth ? folder.parent_path() / growth->file : ""; }

    fs::path starter() const { return folder / "starter.cpp"; }
    fs::path readers_file() const { return folder / "exercise.cpp"; }
    fs::path own_tests() const { return folder / "my_tests.cpp"; }
    std::string program() const { return id + "_" + name; }
};

struct Checkout {
    fs::path root;
    std::vector<Chapter> chapters;

    fs::path build() const { return root / "build"; }

    // Where the tutor keeps a chapter's check program and what it remembers. All can be remade.
    fs::path notes(const Chapter& chapter) const { return build() / "exercises" / chapter.id; }
    fs::path notes(const Growth& growth) const { return build() / "exercises" / growth.name(); }

    // The path to show to someone who stands where we do: short inside the checkout, else whole.
    std::string shown(const fs::path& file) const;
};

Checkout open_checkout(const fs::path& root);

// The names in a starter's NotWritten lines, in order.
Words exercises_in(const std::string& starter);

// From "3", "03", "reversal", "03_reversal", "ch03" or the folder's path. Throws UsageError.
const Chapter& find_chapter(const Checkout& checkout, const std::string& typed);

// Throws UsageError unless the chapter has that exercise.
void require_exercise(const Chapter& chapter, const std::string& typed);

}  // namespace seamless::tutor
