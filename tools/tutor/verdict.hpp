#pragma once

#include <string>
#include <vector>

namespace seamless::tutor {

enum class Result { Passed, Failed, NotWritten, CompileError, Crashed, TimedOut, Borrowed };

struct Verdict {
    std::string exercise;
    Result result = Result::NotWritten;
    std::string cause = {};    // one line: why it crashed, the first error, the check that failed
    std::string report = {};   // the check in full, or all the compiler's errors
    std::string printed = {};  // what the reader's code wrote
    std::string advice = {};   // on a slip in the code that may explain a wrong answer
};

using Verdicts = std::vector<Verdict>;

// The last exercise of a chapter that grows my_controller.cpp or my_platformer.cpp: the whole file.
inline const std::string controller_name = "controller";

// Stands in the place of an exercise's name, for my_tests.cpp.
inline const std::string own_tests_name = "your own tests";

inline std::string name_of(Result result) {
    switch (result) {
        case Result::Passed: return "passed";
        case Result::Failed: return "failed";
        case Result::NotWritten: return "not written";
        case Result::CompileError: return "compile error";
        case Result::Crashed: return "crashed";
        case Result::TimedOut: return "timed out";
        case Result::Borrowed: return "borrowed";
    }
    return "";
}

// The first that has not passed, or null.
inline const Verdict* first_unfinished(const Verdicts& verdicts) {
    for (const Verdict& verdict : verdicts) {
        if (verdict.result != Result::Passed) return &verdict;
    }
    return nullptr;
}

}  // namespace seamless::tutor
