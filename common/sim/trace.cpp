#include "sim/trace.hpp"

#include <fmt/format.h>

namespace seamless {

Trace::Trace(const std::string& path, const std::string& columns) : file_(path) {
    file_.write("step," + columns + "\n");
}

void Trace::row(std::initializer_list<TraceCell> cells) {
    std::string line = std::to_string(step_);
    for (const TraceCell cell : cells) line += fmt::format(",{}", cell.value + 0.0);  // -0 to 0
    file_.write(line + '\n');
}

}  // namespace seamless
