#include "tutor/grade.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "tutor/class_folder.hpp"
#include "tutor/error.hpp"
#include "tutor/judge.hpp"
#include "tutor/mark_sheet.hpp"
#include "tutor/migration.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

namespace {

std::atomic<bool> is_stopping = false;

// A folder that is removed with this object.
struct Scratch {
    fs::path folder;

    explicit Scratch(fs::path path) : folder(std::move(path)) { clear(); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { clear(); }

    void clear() const {
        std::error_code left_behind;
        fs::remove_all(folder, left_behind);
    }
};

Verdicts verdicts_on(const Checkout& checkout, const Chapter& chapter, const fs::path& file,
                     const fs::path& work) {
    const Scratch scratch(work);
    // Compiled away from its folder, the file sees our exercise.hpp before the student's.
    CheckKit kit = read_check_kit(checkout, chapter);
    kit.compile.insert(kit.compile.end(), {"-idirafter", file.parent_path().string()});
    kit.root = work;
    write_file(work / "exercise.cpp", migrated(checkout, read_file(file), file.parent_path()));
    return judge(kit, chapter.exercises, work / "exercise.cpp", work).verdicts;
}

// Of several files, the one that passes most counts, and all are named.
Mark best_mark(const Checkout& checkout, const Student& student, const Chapter& chapter,
               const fs::path& work) {
    Mark best{&chapter, Mark::State::NotFound};
    const std::vector<Candidate> files = handed_in(student, chapter);
    Words each;
    for (const Candidate& candidate : files) {
        const Mark mark{&chapter, Mark::State::Graded, "",
                        verdicts_on(checkout, chapter, candidate.file, work)};
        if (each.empty() || mark.passes() > best.passes()) best = mark;
        each.push_back(candidate.shown + " passes " + std::to_string(mark.passes()));
    }
    Words notes = student.faults;
    if (files.empty() && notes.empty()) {
        notes.push_back("There is no " + chapter.folder.filename().string() + "/exercise.cpp.");
    } else if (files.size() > 1) {
        notes.push_back("The best of " + std::to_string(files.size()) +
                        " files counts: " + joined(each, ", and ") + ".");
    }
    best.note = joined(notes, " ");
    return best;
}

Mark mark_of(const Checkout& checkout, const Student& student, const Chapter& chapter,
             const fs::path& work) {
    std::string trouble = student.trouble;
    try {
        if (trouble.empty() && !is_stopping) {
            Mark mark = best_mark(checkout, student, chapter, work);
            // Ctrl-C reaches the compiler too, which may take it for an error.
            if (!is_stopping) return mark;
        }
    } catch (const std::exception& error) {
        trouble = error.what();
    }
    return {&chapter, Mark::State::NotGraded, is_stopping ? "Grading was interrupted." : trouble};
}

// Marks every student's chapters in turn, one to a core.
class Markers {
public:
    Markers(const Checkout& checkout, const std::vector<Student>& students,
            const std::vector<Chapter>& chapters, const fs::path& scratch)
        : marks_(students.size() * chapters.size()) {
        const auto take_turns = [&, this] {
            for (std::size_t i = next_++; i < marks_.size(); i = next_++) {
                marks_[i].set_value(mark_of(checkout, students[i / chapters.size()],
                                            chapters[i % chapters.size()],
                                            scratch / std::to_string(i)));
            }
        };
        threads_.resize(std::max(1U, std::thread::hardware_concurrency()));
        for (std::thread& thread : threads_) thread = std::thread(take_turns);
    }
    Markers(const Markers&) = delete;
    Markers& operator=(const Markers&) = delete;
    ~Markers() {
        next_ = marks_.size();
        for (std::thread& thread : threads_) thread.join();
    }

    Mark wait_for_next(StatusLine& status) {
        status.show_progress("Grading", taken_, marks_.size());
        return marks_[taken_++].get_future().get();
    }

private:
    std::vector<std::promise<Mark>> marks_;
    std::atomic<std::size_t> next_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::thread> threads_;
};

std::vector<Chapter> chapters_handed_in(const Checkout& checkout,
                                        const std::vector<Student>& students) {
    std::vector<Chapter> chapters = checkout.chapters;
    std::erase_if(chapters, [&](const Chapter& chapter) {
        return std::ranges::all_of(
            students, [&](const Student& student) { return handed_in(student, chapter).empty(); });
    });
    return chapters;
}

[[noreturn]] void refuse_as_empty(const fs::path& folder, const std::vector<Student>& students) {
    std::string faults;
    for (const Student& student : students) {
        if (!student.trouble.empty()) throw std::runtime_error(student.trouble);
        for (const std::string& fault : student.faults) faults += "\n" + fault;
    }
    throw UsageError("there is nothing to grade in '" + folder.string() +
                     "'. It should have a folder or a zip for each student, with files such as "
                     "STUDENT/chapters/03_reversal/exercise.cpp." +
                     faults);
}

// What a teacher should look into, and might not see among the rows.
Words doubts_about(const Student& student, const std::vector<Mark>& marks) {
    const auto missing = std::ranges::count(marks, Mark::State::NotFound, &Mark::state);
    if (missing == std::ssize(marks) && student.faults.empty()) {
        return {student.name + ": no work was found."};
    }
    Words doubts;
    for (const Mark& mark : marks) {
        const bool is_plain = mark.state == Mark::State::NotFound && student.faults.empty();
        if (mark.note.empty() || is_plain) continue;
        if (is_stopping && mark.state == Mark::State::NotGraded) continue;
        const std::string doubt = student.name + ": " + mark.note;
        if (std::ranges::count(doubts, doubt) == 0) doubts.push_back(doubt);
    }
    return doubts;
}

}  // namespace

bool grade(const Checkout& checkout, const fs::path& folder, std::vector<Chapter> chapters,
           bool only_totals) {
    const Scratch scratch(checkout.build() / "grading" / std::to_string(getpid()));
    const auto students = students_in(checkout, folder, scratch.folder / "archives");
    if (chapters.empty()) chapters = chapters_handed_in(checkout, students);
    if (students.empty() || chapters.empty()) refuse_as_empty(folder, students);
    build_check_kits(checkout, chapters);

    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        std::signal(signal, [](int) { is_stopping = true; });
    }
    print(only_totals ? totals_heading(chapters) : verdicts_heading());
    Markers markers(checkout, students, chapters, scratch.folder);
    StatusLine status;
    std::size_t ungraded = 0;
    for (const Student& student : students) {
        std::vector<Mark> marks(chapters.size());
        for (Mark& mark : marks) mark = markers.wait_for_next(status);
        status.wipe();
        print(only_totals ? totals_row(student.name, marks) : verdict_rows(student.name, marks));
        for (const std::string& doubt : doubts_about(student, marks)) remark(doubt);
        ungraded += std::ranges::count(marks, Mark::State::NotGraded, &Mark::state) > 0 ? 1 : 0;
    }
    if (ungraded > 0) {
        remark("book: " + std::string(is_stopping ? "grading was interrupted, and " : "") +
               std::to_string(ungraded) + " of " + std::to_string(students.size()) +
               " students have work that is \"not graded\", through no fault of theirs.");
    } else if (!only_totals) {
        remark("For a row of totals for each student, add --totals.");
    }
    return ungraded == 0;
}

}  // namespace seamless::tutor
