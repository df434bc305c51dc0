#include "tutor/readers_work.hpp"

#include "tutor/migration.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

// A link whose target is missing still holds its name.
static bool is_taken(const fs::path& file) {
    return fs::exists(fs::symlink_status(file));
}

static bool is_edited(const Chapter& chapter) {
    return is_taken(chapter.readers_file()) &&
           read_file(chapter.readers_file()) != read_file(chapter.starter());
}

bool start_exercise(const Chapter& chapter) {
    return !is_taken(chapter.readers_file()) &&
           write_file(chapter.readers_file(), read_file(chapter.starter()));
}

// Returns where the reader's file went. Nothing moves until the new text is safe on the disk.
static fs::path replace_exercise(const Chapter& chapter, const std::string& text) {
    fs::path backup;
    for (int n = 1; backup.empty() || is_taken(backup); ++n) {
        backup = chapter.folder / ("exercise.backup-" + std::to_string(n) + ".cpp");
    }
    const fs::path next = chapter.folder / ".exercise.next";
    write_file(next, text);
    fs::rename(chapter.readers_file(), backup);
    fs::rename(next, chapter.readers_file());
    return backup;
}

fs::path reset_exercise(const Chapter& chapter) {
    if (is_edited(chapter)) return replace_exercise(chapter, read_file(chapter.starter()));
    start_exercise(chapter);
    return {};
}

void migrate_exercise(const Checkout& checkout, const Chapter& chapter) {
    if (!is_edited(chapter)) return;
    const std::string before = read_file(chapter.readers_file());
    const std::string after = migrated(checkout, before, chapter.folder);
    if (after == before) return;
    const fs::path backup = replace_exercise(chapter, after);
    remark("Some of the book's headers have moved, so the includes in " +
           checkout.shown(chapter.readers_file()) + " have been changed. Your version is kept as " +
           checkout.shown(backup));
}

bool is_started(const Chapter& chapter) {
    return is_edited(chapter) || fs::exists(chapter.own_tests());
}

std::string text_of_headers(const Chapter& chapter) {
    std::string text;
    for (const fs::path& file : entries_of(chapter.folder)) {
        if (file.extension() == ".hpp" || file.extension() == ".h") text += read_file(file);
    }
    return text;
}

std::string text_of_work(const Chapter& chapter) {
    const bool has_own_tests = fs::exists(chapter.own_tests());
    return text_of_headers(chapter) + read_file(chapter.readers_file()) +
           (has_own_tests ? "\nmy_tests.cpp\n" + read_file(chapter.own_tests()) : "");
}

}  // namespace seamless::tutor
