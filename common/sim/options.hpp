#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sim/simulation.hpp"

namespace seamless {

// A chapter program's flags. docs/command-line.md describes them. An empty path was not given.
struct Options {
    std::string stage;
    std::string input;
    std::string record;
    std::string trace;
    std::string screenshot;
    std::optional<int> steps;
    int hz = 60;
    bool headless = false;
    bool hurry = false;
    bool use_reference = false;
    std::pair<int, int> window_size{1280, 720};
    std::vector<std::string> settings;
};

// Nothing, if --help was asked for and has been printed. Throws InputError.
std::optional<Options> parse_options(const Simulation& simulation, int argc,
                                     const char* const* argv);

}  // namespace seamless
