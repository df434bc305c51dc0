#pragma once

#include <string>

namespace seamless {

// All that a format's release read from a stage, a map or a script, and any warnings, as lines of
// CSV.
std::string contents_of(const std::string& path, int format);

}  // namespace seamless
