#pragma once

#include "tutor/checkout.hpp"
#include "tutor/judge.hpp"

namespace seamless::tutor {

std::string in_words(Result result);

// What is wrong with an exercise in `file`, and what it printed.
std::string explanation(const std::string& file, const Verdict& verdict);

// "./book run 3", in the colour of something to type.
std::string command_text(const std::string& command, const Chapter& chapter);

// A line for each exercise, then the first that is unfinished in each file, in full.
std::string check_report(const Checkout& checkout, const Chapter& chapter,
                         const Judgement& judgement);

// A line for each chapter, and what to do next. `standings` is in the order of the chapters.
std::string progress_report(const Checkout& checkout, const std::vector<Verdicts>& standings);

std::string all_done_report();

}  // namespace seamless::tutor
