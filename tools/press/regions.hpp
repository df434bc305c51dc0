#pragma once

#include <map>
#include <string>
#include <vector>

#include "project.hpp"

namespace seamless::press {

struct Region {
    std::vector<std::string> lines;  // dedented, and without any marker lines
    std::size_t first_line = 1;
};

// A source file's regions by name. The whole file is the region whose name is "".
using Regions = std::map<std::string, Region>;

// A region that is repeated, unclosed or never opened is a problem, and is left out.
Regions read_regions(const Path& file, Problems& problems);

}  // namespace seamless::press
