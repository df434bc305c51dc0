#pragma once

#include <map>
#include <string>
#include <vector>

namespace seamless {

using Words = std::vector<std::string>;

struct Outcome {
    int exit_code = 0;
    std::string out;
    std::string err;
};

// Runs a program from the project's root, with some more environment variables, and waits for
// it. Throws if it cannot be started or takes over a minute.
Outcome run_program(const Words& command, const std::map<std::string, std::string>& variables = {});

struct ChapterFiles {
    std::string folder;  // "03_reversal"

    std::string prefix() const { return "ch" + folder.substr(0, 2); }
    std::string program() const;  // built with the starter, whatever the reader has written
};

std::vector<ChapterFiles> all_chapters();

}  // namespace seamless
