#pragma once

#include "tutor/checkout.hpp"
#include "tutor/judge.hpp"

namespace seamless::tutor {

// Checks the reader's files for a chapter. The checks always run, but a file that has not changed
// is not compiled again.
Judgement check(const Checkout& checkout, const Chapter& chapter);

// The results, without reports, for each chapter's files as they are now. Only chapters that have
// changed since their last check are compiled.
std::vector<Verdicts> standings(const Checkout& checkout, const std::vector<Chapter>& chapters);

// The first unfinished chapter after the one numbered `after`, else the first of all, else null.
const Chapter* next_chapter(const Checkout& checkout, int after = 0);

// The exercise that the reader is working on, or "" if all pass.
std::string current_exercise(const Checkout& checkout, const Chapter& chapter);

}  // namespace seamless::tutor
