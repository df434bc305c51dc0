#pragma once

#include <string>

#include "sim/output_file.hpp"
#include "sim/script_file.hpp"

namespace seamless {

// Turns the input of a run, step by step, into the shortest script that repeats it. Each row
// is on disk at once, so that a crash or Ctrl+C does not lose what was played.
class Recorder {
public:
    explicit Recorder(const std::string& path, const ScriptColumns& columns = {});

    void add(int step, Input input);

    // Makes the last step the last row, so that a replay stops in the same place.
    void finish();

private:
    void write_latest();

    OutputFile file_;
    ScriptColumns columns_;
    ScriptRow written_{0, {}};
    ScriptRow latest_{0, {}};
};

}  // namespace seamless
