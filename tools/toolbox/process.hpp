#pragma once

#include <functional>

#include "toolbox/files.hpp"
#include "toolbox/text.hpp"

// The ways in which the tools start other programs. A command's words reach the program as they
// are. Except after hand_over, it has nothing on its standard input.

namespace seamless {

// Time is counted on the processor, so that a busy machine does not fail a right answer.
struct Limits {
    int processor_seconds;
    int clock_seconds;  // for a program that waits, and so uses no processor time
    int megabytes;
    int file_megabytes = 0;  // a write that would make a file any larger fails
};

struct Ending {
    int exit_code = 0;  // 128 + the signal, if one ended the program
    bool overdue = false;
    std::string output;       // the start of standard output and standard error, together
    std::string report = {};  // the start of what it wrote to `report_file`
};

// Where a limited program can write apart from its output. It is a pipe, so it needs no disk.
inline const std::string report_file = "/dev/fd/3";

// Runs a program that cannot be trusted to end.
Ending run_limited(const Words& command, const fs::path& folder, const Limits& limits);

// Runs a program, passing on each line that it prints. Returns its exit code.
int run_by_line(const Words& command, const std::function<void(const std::string&)>& on_line);

// Runs a program, for ten minutes at most. What it prints is kept back unless it fails, and then
// it is in the message of the std::runtime_error that is thrown.
void run_quietly(const Words& command);

// Starts a program that may outlive us. Returns whether it could.
bool leave_running(const Words& command);

// Becomes the program, so that it has our input, terminal, signals and exit code.
[[noreturn]] void hand_over(const Words& command);

}  // namespace seamless
