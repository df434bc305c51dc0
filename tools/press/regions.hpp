#pragma once

#include <map>
#include <string>
#include <vector>

#include "project.hpp"

namespace seamless::press {

// A source file's regions by name: their lines, dedented and without any marker lines. The whole
// file is the region whose name is "".
using Regions = std::map<std::string, std::vector<std::string>>;

// A region that is repeated, unclosed or never opened is a problem, and is left out.
Regions read_regions(const Path& file, Problems& problems);

}  // namespace seamless::press
