#pragma once

#include "toolbox/process.hpp"
#include "tutor/check_kit.hpp"
#include "tutor/verdict.hpp"

namespace seamless::tutor {

struct Judgement {
    Verdicts verdicts;
    std::string warnings;
};

Verdict compile_error(const std::string& exercise, const std::string& compiler_said);

// From how a check program ended, and the reader's file as it was written and as it was compiled.
Verdict verdict_on(const std::string& exercise, const Ending& ending, const std::string& source,
                   const std::string& object);

// Compiles one exercise file in the folder `work`, then checks each exercise in a process of its
// own, so that one's crash says nothing about the next. Throws if the computer is at fault.
Judgement judge(const CheckKit& kit, const Words& exercises, const fs::path& source,
                const fs::path& work);

// Compiles a growing file once, and gives the verdict on `controller` in each of these chapters.
Judgement judge_controller(const CheckKit& kit, const std::vector<int>& chapters,
                           const fs::path& source, const fs::path& work);

// Runs a reader's own tests on the exercise file that `judge` has just compiled in `work`.
Verdict judge_own_tests(const CheckKit& kit, const fs::path& source, const fs::path& work);

}  // namespace seamless::tutor
