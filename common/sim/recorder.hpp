#pragma once

#include <string>

#include "sim/output_file.hpp"
#include "sim/script.hpp"

namespace seamless {

// Turns the input of a run, step by step, into the shortest script that repeats it.
class Recorder {
public:
    explicit Recorder(const std::string& path) : file_(path) {}

    void add(int step, Input input);

    // Writes the file. Its last row is the last step, so that a replay stops in the same place.
    void finish();

private:
    OutputFile file_;
    Script script_;
    ScriptRow latest_{0, {}};
};

}  // namespace seamless
