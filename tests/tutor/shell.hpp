#pragma once

#include <reproc++/reproc.hpp>

#include "support/scratch.hpp"
#include "tutor/files.hpp"
#include "tutor/text.hpp"

namespace seamless::tutor {

struct Reply {
    int exit_code = 0;
    std::string out;
    std::string err;
};

// A program that runs beside the test, and is stopped if it outlives this object.
class Running {
public:
    Running(const Words& command, const fs::path& folder);

    // Waits until standard output has `text`, later than whatever was last waited for.
    bool prints(const std::string& text);

    Reply finish();

private:
    Scratch scratch_;
    reproc::process process_;
    std::size_t read_so_far_ = 0;
};

inline Reply run_in(const fs::path& folder, const Words& command) {
    return Running(command, folder).finish();
}

// What a program writes when its standard output is a terminal.
std::string output_on_terminal(const Words& command);

}  // namespace seamless::tutor
