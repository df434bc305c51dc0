#pragma once

#include <functional>

#include "tutor/files.hpp"
#include "tutor/text.hpp"

namespace seamless::tutor {

// Time is counted on the processor, so that a busy machine does not fail a right answer.
struct Limits {
    int processor_seconds;
    int clock_seconds;  // for a program that waits, and so uses no processor time
    int megabytes;
};

struct Ending {
    int exit_code = 0;  // 128 + the signal, if one ended the program
    bool overdue = false;
    std::string output;  // the start of standard output and standard error, together
};

// Runs a program that cannot be trusted to end, with nothing on its standard input.
Ending run_limited(const Words& command, const fs::path& folder, const Limits& limits);

// Runs a program, passing on each line that it prints. Returns its exit code.
int run_by_line(const Words& command, const std::function<void(const std::string&)>& on_line);

// Becomes the program, so that it has our terminal, signals and exit code.
[[noreturn]] void hand_over(const Words& command);

}  // namespace seamless::tutor
