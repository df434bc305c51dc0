#include "tutor/readers_work.hpp"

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
    if (is_taken(chapter.readers_file())) return false;
    if (!fs::copy_file(chapter.starter(), chapter.readers_file(),
                       fs::copy_options::skip_existing)) {
        return false;
    }
    // A teacher may have made the starters read-only.
    fs::permissions(chapter.readers_file(), fs::perms::owner_write, fs::perm_options::add);
    return true;
}

fs::path reset_exercise(const Chapter& chapter) {
    fs::path backup;
    if (is_edited(chapter)) {
        for (int n = 1; backup.empty() || is_taken(backup); ++n) {
            backup = chapter.folder / ("exercise.backup-" + std::to_string(n) + ".cpp");
        }
        fs::rename(chapter.readers_file(), backup);
    }
    start_exercise(chapter);
    return backup;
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
