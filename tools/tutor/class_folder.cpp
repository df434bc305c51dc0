#include "tutor/class_folder.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "tutor/archive.hpp"
#include "tutor/error.hpp"

namespace seamless::tutor {

namespace {

constexpr int most_archives_in_archives = 3;

bool is_one_of(const fs::path& name, std::initializer_list<const char*> names) {
    return std::ranges::count(names, lower_case(name.string())) > 0;
}

bool has_archives_name(const fs::path& file) {
    return is_one_of(file.extension(),
                     {".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar"});
}

bool has_sources_name(const fs::path& file) {
    return contains(lower_case(file.filename().string()), ".cpp");
}

bool is_hidden(const fs::path& name) {
    return name.string().starts_with('.') || name == "__MACOSX";
}

// In a whole checkout, these are large or hold the book's own answers.
bool is_passed_over(const fs::path& name) {
    return is_hidden(name) || is_one_of(name, {"build", "node_modules", "tests", "tools"});
}

bool is_worth_unpacking(const fs::path& member) {
    return std::none_of(member.begin(), member.end(), is_passed_over) &&
           (has_sources_name(member) || has_archives_name(member) ||
            is_one_of(member.extension(), {"", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl"}));
}

// Whether it has most of the chapter's functions, and is more than a starter.
bool is_written_for(const Chapter& chapter, const std::string& text) {
    const Words exercises = chapter.warm_ups();
    const auto named = std::ranges::count_if(exercises, [&](const std::string& name) {
        return contains(text, " " + name + "(") || contains(text, " " + name + " (");
    });
    return 2 * named > std::ssize(exercises) && std::ssize(exercises_in(text)) < named;
}

// Under another name it is known by its namespace. But so are the book's own versions, of which a
// whole checkout has several, in common/.
bool is_copy_of(const Growth& growth, const fs::path& shown, const std::string& text) {
    const fs::path within = lower_case(shown.parent_path().string());
    if (!within.empty() && std::count(++within.begin(), within.end(), "common") > 0) return false;
    const std::string name = lower_case(shown.filename().string());
    return name == growth.file ||
           (contains(text, "namespace seamless::" + growth.own_namespace()) &&
            contains(text, "void move_and_slide") &&
            (contains(name, growth.name()) || within.empty()));
}

class Search {
public:
    Search(const Checkout& checkout, fs::path scratch, Student& student)
        : checkout_(checkout), scratch_(std::move(scratch)), student_(student) {}

    void look_at(const fs::path& entry, const fs::path& shown, int archives) {
        if (fs::is_directory(entry)) {
            look_in_folder(entry, shown, archives);
        } else if (fs::is_regular_file(entry) && has_sources_name(entry) &&
                   !has_archives_name(entry)) {
            look_at_source(entry, shown);
        } else if (fs::is_regular_file(entry) && archives <= most_archives_in_archives) {
            look_in_archive(entry, shown, archives);
        }
    }

private:
    void look_in_folder(const fs::path& folder, const fs::path& shown, int archives) {
        if (!seen_.insert(fs::canonical(folder)).second) return;  // a link may lead back
        for (const fs::path& entry : std::set<fs::path>(fs::directory_iterator(folder), {})) {
            if (is_passed_over(entry.filename())) continue;
            look_at(entry, shown / entry.filename(), archives);
        }
    }

    void look_in_archive(const fs::path& file, const fs::path& shown, int archives) {
        // It keeps its name, since NN_name.zip may hold just exercise.cpp.
        const fs::path folder = scratch_ / std::to_string(++unpacked_) / file.stem();
        if (has_archives_name(file)) require_readable(file, shown);
        std::optional<std::string> fault = unpack(file, folder, is_worth_unpacking);
        if (!fault && has_archives_name(file)) fault = "it is damaged, or is not an archive";
        if (fault && !fault->empty()) {
            student_.faults.push_back(shown.string() + " cannot all be read: " + *fault + ".");
        }
        if (fs::exists(folder)) look_in_folder(folder, shown, archives + 1);
    }

    void look_at_source(const fs::path& file, const fs::path& shown) {
        const std::string name = lower_case(file.filename().string());
        if (contains(name, ".backup-") || name.ends_with('~')) return;
        require_readable(file, shown);
        const std::string folder = lower_case(file.parent_path().filename().string());
        const std::string text = read_file(file);
        for (const Chapter& chapter : checkout_.chapters) {
            if (!chapter.grows() || !is_copy_of(*chapter.growth, shown, text)) continue;
            return student_.candidates.push_back({chapter.growth->name(), file, shown.string()});
        }
        const bool is_named = name == "exercise.cpp";
        if (!is_named && !contains(text, "namespace exercise")) return;

        const auto found = [&](const Chapter& chapter) {
            student_.candidates.push_back({chapter.id, file, shown.string()});
        };
        for (const Chapter& chapter : checkout_.chapters) {
            if (is_named && folder == lower_case(chapter.folder.filename().string())) {
                return found(chapter);
            }
        }
        for (const Chapter& chapter : checkout_.chapters) {
            if (is_written_for(chapter, text)) found(chapter);
        }
    }

    static void require_readable(const fs::path& file, const fs::path& shown) {
        if (!std::ifstream(file)) throw std::runtime_error(shown.string() + " cannot be opened.");
    }

    const Checkout& checkout_;
    fs::path scratch_;
    Student& student_;
    std::set<fs::path> seen_;
    int unpacked_ = 0;
};

std::string name_of_student(const fs::path& entry) {
    fs::path name = entry.filename();
    if (fs::is_directory(entry)) return name.string();
    while (has_archives_name(name) || is_one_of(name.extension(), {".cpp"})) name = name.stem();
    return name.string();
}

}  // namespace

std::vector<Student> students_in(const Checkout& checkout, const fs::path& folder,
                                 const fs::path& scratch) {
    std::error_code unreadable;
    if (!fs::is_directory(folder, unreadable)) {
        throw UsageError("'" + folder.string() + "' is not a folder.");
    }
    std::map<std::string, std::vector<fs::path>> entries_by_name;
    for (const fs::path& entry : entries_of(fs::absolute(folder))) {
        if (!is_hidden(entry.filename())) entries_by_name[name_of_student(entry)].push_back(entry);
    }
    std::vector<Student> students;
    for (const auto& [name, entries] : entries_by_name) {
        Student student{name};
        Search search(checkout, scratch / std::to_string(students.size()), student);
        try {
            for (const fs::path& entry : entries) search.look_at(entry, entry.filename(), 0);
        } catch (const std::exception& error) {
            student.trouble = error.what();
        }
        students.push_back(student);
    }
    return students;
}

std::vector<Candidate> handed_in(const Student& student, const std::string& kit) {
    std::vector<Candidate> files;
    std::set<std::string> texts;
    for (const Candidate& each : student.candidates) {
        if (each.kit != kit) continue;
        if (texts.insert(read_file(each.file)).second) files.push_back(each);
    }
    return files;
}

}  // namespace seamless::tutor
