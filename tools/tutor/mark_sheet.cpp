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

std::ptrdiff_t Mark::passes() const {
    return std::ranges::count(verdicts, Result::Passed, &Verdict::result);
}

std::string verdicts_heading() {
    return "student,chapter,exercise,result,detail\n";
}

std::string verdict_rows(const std::string& student, const std::vector<Mark>& marks) {
    std::string rows;
    for (const Mark& mark : marks) {
        for (std::size_t i = 0; i < mark.chapter->exercises.size(); ++i) {
            const bool is_graded = mark.state == Mark::State::Graded;
            const std::string cause = is_graded ? first_lines(mark.verdicts[i].cause, 1) : "";
            const std::string detail = std::string(trimmed(cause)) + " " + mark.note;
            rows +=
                csv_row({student, std::to_string(mark.chapter->number), mark.chapter->exercises[i],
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

std::string totals_row(const std::string& student, const std::vector<Mark>& marks) {
    Words cells{student};
    std::ptrdiff_t passed = 0;
    std::size_t out_of = 0;
    for (const Mark& mark : marks) {
        cells.push_back(mark.state == Mark::State::Graded ? std::to_string(mark.passes())
                                                          : words_for(mark.state));
        passed += mark.passes();
        out_of += mark.chapter->exercises.size();
    }
    const auto count = [&](Mark::State state) {
        return std::ranges::count(marks, state, &Mark::state);
    };
    cells.push_back(count(Mark::State::NotGraded) > 0 ? words_for(Mark::State::NotGraded)
                    : count(Mark::State::Graded) == 0 ? words_for(Mark::State::NotFound)
                                                      : std::to_string(passed));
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
