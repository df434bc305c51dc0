#pragma once

#include "tutor/checkout.hpp"
#include "tutor/verdict.hpp"

// What ./book grade prints. docs/teaching.md describes the columns.

namespace seamless::tutor {

// How one file of a student's did in one chapter. A chapter that grows a controller has two.
struct Mark {
    enum class State { NotGraded, NotFound, Graded };

    const Chapter* chapter = nullptr;
    Words exercises = {};
    State state = State::NotGraded;
    std::string note = {};  // why it is not graded, or what else the teacher should know
    Verdicts verdicts = {};
};

std::ptrdiff_t passes_in(const std::vector<Mark>& marks);

// A student's marks must be in the order of the chapters.
std::string verdicts_heading();
std::string verdict_rows(const std::string& student, const std::vector<Mark>& marks);

std::string totals_heading(const std::vector<Chapter>& chapters);
std::string totals_row(const std::string& student, const std::vector<Mark>& marks);

// One cell of CSV, which a spreadsheet will not take for a formula.
std::string csv_cell(std::string_view text);

}  // namespace seamless::tutor
