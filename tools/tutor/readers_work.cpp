#include "tutor/readers_work.hpp"

#include "tutor/migration.hpp"
#include "tutor/solution.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

// A link whose target is missing still holds its name.
static bool is_taken(const fs::path& file) {
    return fs::exists(fs::symlink_status(file));
}

static bool differs(const fs::path& file, const std::string& text) {
    return is_taken(file) && read_file(file) != text;
}

static bool is_edited(const Chapter& chapter) {
    return differs(chapter.readers_file(), read_file(chapter.starter()));
}

static bool make_if_missing(const fs::path& file, const std::string& text) {
    return !is_taken(file) && write_file(file, text);
}

std::string name_of_beginning(const Growth& growth) {
    if (growth.before == growth.starter) return "the starter";
    return "the book's, as it stands before chapter " + std::to_string(growth.chapter);
}

std::string start_work(const Checkout& checkout, const Chapter& chapter) {
    std::string news;
    if (make_if_missing(chapter.readers_file(), read_file(chapter.starter()))) {
        news += "Your file to edit is " + checkout.shown(chapter.readers_file()) + "\n";
    }
    if (chapter.grows() && make_if_missing(chapter.growing_file(),
                                           books_controller(checkout, chapter.growth->before))) {
        news += "Your controller goes in " + checkout.shown(chapter.growing_file()) +
                "\nYou had none, so it is a copy of " + name_of_beginning(*chapter.growth) + ".\n";
    }
    return news.empty() ? "" : news + "\n";
}

// Returns where the reader's file went. Nothing moves until the new text is safe on the disk.
static fs::path replace_readers_file(const fs::path& file, const std::string& text) {
    const std::string name = file.stem().string();
    fs::path backup;
    for (int n = 1; backup.empty() || is_taken(backup); ++n) {
        backup = file.parent_path() / (name + ".backup-" + std::to_string(n) + ".cpp");
    }
    const fs::path next = file.parent_path() / ("." + name + ".next");
    write_file(next, text);
    fs::rename(file, backup);
    fs::rename(next, file);
    return backup;
}

std::string start_again(const Checkout& checkout, const fs::path& file, const std::string& text) {
    if (make_if_missing(file, text) || !differs(file, text)) return "";
    const fs::path backup = replace_readers_file(file, text);
    return "Your version is kept as " + checkout.shown(backup) + "\n";
}

void migrate_exercise(const Checkout& checkout, const Chapter& chapter) {
    if (!is_edited(chapter)) return;
    const std::string before = read_file(chapter.readers_file());
    const std::string after = migrated(checkout, before, chapter.folder);
    if (after == before) return;
    const fs::path backup = replace_readers_file(chapter.readers_file(), after);
    remark("Some of the book's headers have moved, so the includes in " +
           checkout.shown(chapter.readers_file()) + " have been changed. Your version is kept as " +
           checkout.shown(backup));
}

bool is_started(const Chapter& chapter) {
    return is_edited(chapter) || fs::exists(chapter.own_tests());
}

bool is_controller_started(const Checkout& checkout, const Chapter& chapter) {
    return chapter.grows() && is_taken(chapter.readers_file()) &&
           differs(chapter.growing_file(), books_controller(checkout, chapter.growth->starter));
}

// With the headers beside it, which the reader may have added to.
static std::string text_with_headers(const fs::path& source) {
    std::string text;
    for (const fs::path& file : entries_of(source.parent_path())) {
        if (file.extension() == ".hpp" || file.extension() == ".h") text += read_file(file);
    }
    return text + read_file(source);
}

std::string text_of_work(const Chapter& chapter) {
    const bool has_own_tests = fs::exists(chapter.own_tests());
    return text_with_headers(chapter.readers_file()) +
           (has_own_tests ? "\nmy_tests.cpp\n" + read_file(chapter.own_tests()) : "");
}

std::string text_of_controller(const Chapter& chapter) {
    return chapter.grows() ? text_with_headers(chapter.growing_file()) : "";
}

}  // namespace seamless::tutor
