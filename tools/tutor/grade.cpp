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

// A file that each student should hand in: a chapter's exercise.cpp, or a growing file.
struct Assignment {
    std::string kit;
    fs::path file;            // its path from chapters/
    std::vector<Mark> marks;  // blank, one for each chapter that it counts in

    bool is_controller() const { return marks.front().exercises == Words{controller_name}; }
};

// Those for exercise.cpp come first.
std::vector<Assignment> assignments_in(const std::vector<Chapter>& chapters) {
    std::vector<Assignment> all;
    all.reserve(chapters.size());
    for (const Chapter& chapter : chapters) {
        const fs::path file = chapter.folder.filename() / "exercise.cpp";
        all.push_back({chapter.id, file, {{&chapter, chapter.warm_ups()}}});
    }
    for (const Chapter& chapter : chapters) {
        if (!chapter.grows()) continue;
        const std::string kit = chapter.growth->name();
        auto shared = std::ranges::find(all, kit, &Assignment::kit);
        if (shared == all.end()) shared = all.insert(shared, {kit, chapter.growth->file, {}});
        shared->marks.push_back({&chapter, {controller_name}});
    }
    return all;
}

std::vector<Mark> marks_for(const Checkout& checkout, const Assignment& assignment,
                            const fs::path& file, const fs::path& work) {
    const Scratch scratch(work);
    // Compiled away from its folder, the file sees our exercise.hpp before the student's.
    CheckKit kit = read_check_kit(checkout, assignment.kit);
    kit.compile.insert(kit.compile.end(), {"-idirafter", file.parent_path().string()});
    kit.root = work;
    const fs::path copy = work / assignment.file.filename();
    write_file(copy, migrated(checkout, read_file(file), file.parent_path()));

    std::vector<Mark> marks = assignment.marks;
    for (Mark& mark : marks) mark.state = Mark::State::Graded;
    if (!assignment.is_controller()) {
        marks.front().verdicts = judge(kit, marks.front().exercises, copy, work).verdicts;
        return marks;
    }
    std::vector<int> numbers;
    numbers.reserve(marks.size());
    for (const Mark& mark : marks) numbers.push_back(mark.chapter->number);
    const Verdicts verdicts = judge_controller(kit, numbers, copy, work).verdicts;
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i].verdicts = {verdicts[i]};
    return marks;
}

// Of several files, the one that passes most counts, and all are named.
std::vector<Mark> best_marks(const Checkout& checkout, const Student& student,
                             const Assignment& assignment, const fs::path& work) {
    std::vector<Mark> best = assignment.marks;
    for (Mark& mark : best) mark.state = Mark::State::NotFound;
    const std::vector<Candidate> files = handed_in(student, assignment.kit);
    Words each;
    for (const Candidate& candidate : files) {
        const std::vector<Mark> marks = marks_for(checkout, assignment, candidate.file, work);
        if (each.empty() || passes_in(marks) > passes_in(best)) best = marks;
        each.push_back(candidate.shown + " passes " + std::to_string(passes_in(marks)));
    }
    Words notes = student.faults;
    if (files.empty() && notes.empty()) {
        notes.push_back("There is no " + assignment.file.string() + ".");
    } else if (files.size() > 1) {
        notes.push_back("The best of " + std::to_string(files.size()) +
                        " files counts: " + joined(each, ", and ") + ".");
    }
    for (Mark& mark : best) mark.note = joined(notes, " ");
    return best;
}

std::vector<Mark> marks_of(const Checkout& checkout, const Student& student,
                           const Assignment& assignment, const fs::path& work) {
    std::string trouble = student.trouble;
    try {
        if (trouble.empty() && !is_stopping) {
            std::vector<Mark> marks = best_marks(checkout, student, assignment, work);
            // Ctrl-C reaches the compiler too, which may take it for an error.
            if (!is_stopping) return marks;
        }
    } catch (const std::exception& error) {
        trouble = error.what();
    }
    std::vector<Mark> ungraded = assignment.marks;
    for (Mark& mark : ungraded) mark.note = is_stopping ? "Grading was interrupted." : trouble;
    return ungraded;
}

// Marks every student's assignments in turn, one to a core.
class Markers {
public:
    Markers(const Checkout& checkout, const std::vector<Student>& students,
            const std::vector<Assignment>& assignments, const fs::path& scratch)
        : each_(assignments.size()), marks_(students.size() * each_) {
        const auto take_turns = [&, this] {
            for (std::size_t i = next_++; i < marks_.size(); i = next_++) {
                marks_[i].set_value(marks_of(checkout, students[i / each_], assignments[i % each_],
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

    // In the order of the chapters.
    std::vector<Mark> wait_for_next_student(StatusLine& status) {
        std::vector<Mark> all;
        for (std::size_t i = 0; i < each_; ++i) {
            status.show_progress("Grading", taken_, marks_.size());
            const std::vector<Mark> marks = marks_[taken_++].get_future().get();
            all.insert(all.end(), marks.begin(), marks.end());
        }
        std::ranges::stable_sort(all, {}, &Mark::chapter);
        return all;
    }

private:
    std::size_t each_;
    std::vector<std::promise<std::vector<Mark>>> marks_;
    std::atomic<std::size_t> next_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::thread> threads_;
};

bool has_anyone_handed_in(const std::vector<Student>& students, const std::string& kit) {
    return std::ranges::any_of(
        students, [&](const Student& student) { return !handed_in(student, kit).empty(); });
}

std::vector<Chapter> chapters_handed_in(const Checkout& checkout,
                                        const std::vector<Student>& students) {
    std::vector<Chapter> chapters = checkout.chapters;
    std::erase_if(chapters, [&](const Chapter& chapter) {
        return std::ranges::none_of(kits_of(chapter), [&](const std::string& kit) {
            return has_anyone_handed_in(students, kit);
        });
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
    const std::vector<Assignment> assignments = assignments_in(chapters);
    Words kits;
    for (const Assignment& assignment : assignments) {
        if (has_anyone_handed_in(students, assignment.kit)) kits.push_back(assignment.kit);
    }
    build_check_kits(checkout, kits);

    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        std::signal(signal, [](int) { is_stopping = true; });
    }
    print(only_totals ? totals_heading(chapters) : verdicts_heading());
    Markers markers(checkout, students, assignments, scratch.folder);
    StatusLine status;
    std::size_t ungraded = 0;
    for (const Student& student : students) {
        const std::vector<Mark> marks = markers.wait_for_next_student(status);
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
