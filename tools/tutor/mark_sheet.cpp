#include "tutor/mark_sheet.hpp"

#include <algorithm>

#include "tutor/layout.hpp"

namespace seamless::tutor {

static std::string words_for(Mark::State state) {
    return state == Mark::State::NotFound ? "not found" : "not graded";
}

static std::string csv_row(Words cells) {
    for (std::string& cell : cells) cell = csv_cell(cell);
    return joined(cells, ",") + "\n";
}

std::ptrdiff_t passes_in(const std::vector<Mark>& marks) {
    std::ptrdiff_t passes = 0;
    for (const Mark& mark : marks) {
        passes += std::ranges::count(mark.verdicts, Result::Passed, &Verdict::result);
    }
    return passes;
}

std::string verdicts_heading() {
    return "student,chapter,exercise,result,detail\n";
}

std::string verdict_rows(const std::string& student, const std::vector<Mark>& marks) {
    std::string rows;
    for (const Mark& mark : marks) {
        for (std::size_t i = 0; i < mark.exercises.size(); ++i) {
            const bool is_graded = mark.state == Mark::State::Graded;
            const std::string cause = is_graded ? first_lines(mark.verdicts[i].cause, 1) : "";
            const std::string detail = std::string(trimmed(cause)) + " " + mark.note;
            rows += csv_row({student, std::to_string(mark.chapter->number), mark.exercises[i],
                             is_graded ? name_of(mark.verdicts[i].result) : words_for(mark.state),
                             std::string(trimmed(detail))});
        }
    }
    return rows;
}

std::string totals_heading(const std::vector<Chapter>& chapters) {
    std::string text = "student";
    for (const Chapter& chapter : chapters) text += ",chapter " + std::to_string(chapter.number);
    return text + ",passed,out of\n";
}

static std::string total_of(const std::vector<Mark>& marks) {
    const auto count = [&](Mark::State state) {
        return std::ranges::count(marks, state, &Mark::state);
    };
    if (count(Mark::State::NotGraded) > 0) return words_for(Mark::State::NotGraded);
    if (count(Mark::State::Graded) == 0) return words_for(Mark::State::NotFound);
    return std::to_string(passes_in(marks));
}

std::string totals_row(const std::string& student, const std::vector<Mark>& marks) {
    Words cells{student};
    std::size_t out_of = 0;
    for (auto first = marks.begin(); first != marks.end();) {
        const auto last = std::find_if(
            first, marks.end(), [&](const Mark& mark) { return mark.chapter != first->chapter; });
        cells.push_back(total_of({first, last}));
        out_of += first->chapter->exercises.size();
        first = last;
    }
    cells.push_back(total_of(marks));
    cells.push_back(std::to_string(out_of));
    return csv_row(cells);
}

std::string csv_cell(std::string_view text) {
    std::string cell(text);
    // Spreadsheets set up for Japanese or Chinese take the full-width signs too.
    for (const char* const sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
        if (trimmed(text).starts_with(sign)) cell.insert(0, "'");
    }
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
    return "\"" + replaced(cell, "\"", "\"\"") + "\"";
}

}  // namespace seamless::tutor
