#include "project.hpp"

#include <algorithm>

#include "stage/input_error.hpp"
#include "stage/text.hpp"

namespace seamless::press {

static std::vector<Chapter> all_chapters() {
    if (!std::filesystem::is_directory("chapters")) {
        throw InputError("chapters", "no such folder; run the press in the project's root");
    }
    std::vector<Chapter> chapters;
    for (const auto& entry : std::filesystem::directory_iterator("chapters")) {
        const std::string name = entry.path().filename().string();
        if (entry.is_directory() && name.find_first_not_of("0123456789") == 2 && name[2] == '_') {
            chapters.push_back({std::stoi(name), entry.path()});
        }
    }
    std::ranges::sort(chapters, {}, &Chapter::folder);
    return chapters;
}

static bool is_called(const Chapter& chapter, const std::string& name) {
    const std::string folder = chapter.folder.filename().string();
    return name == std::to_string(chapter.number) || name == folder.substr(0, 2) ||
           same_name(name, folder.substr(3)) || same_name(name, folder);
}

Selection select_chapters(const std::vector<std::string>& names) {
    const std::vector<Chapter> all = all_chapters();
    if (names.empty()) return {all, true};

    Selection selection;
    for (const std::string& name : names) {
        const auto found =
            std::ranges::find_if(all, [&](const Chapter& one) { return is_called(one, name); });
        if (found == all.end()) {
            throw InputError(name, "no such chapter; expected the number of a folder in chapters/");
        }
        selection.chapters.push_back(*found);
    }
    return selection;
}

std::vector<Path> files_under(const Path& folder) {
    std::vector<Path> files;
    if (!std::filesystem::is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.is_regular_file() && !hidden) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Path> markdown_files(const Selection& selection) {
    std::vector<Path> files;
    const auto add_folder = [&](const Path& folder) {
        for (const Path& file : files_under(folder)) {
            if (file.extension() == ".md") files.push_back(file);
        }
    };
    for (const Chapter& chapter : selection.chapters) add_folder(chapter.folder);
    if (selection.whole_book) {
        add_folder("docs");
        for (const char* file : {"README.md", "book.md"}) {
            if (std::filesystem::exists(file)) files.emplace_back(file);
        }
    }
    return files;
}

bool is_in_project(const Path& path) {
    if (path.empty() || path.is_absolute()) return false;
    const Path top = *path.lexically_normal().begin();
    return top != ".." && top != "build" && top != ".book";
}

}  // namespace seamless::press
