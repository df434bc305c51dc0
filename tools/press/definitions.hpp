#pragma once

#include <string>
#include <vector>

#include "project.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

// A top-level function, struct or constant, with the comments above it.
struct Definition {
    std::string name;
    Words lines;
    bool stands_apart = true;  // a blank line is above it
    std::size_t first_line = 0;
    std::size_t last_line = 0;
};

using Definitions = std::vector<Definition>;

// One version of a file that the reader writes.
struct Version {
    Words opening;  // down to the line that opens the namespace
    Definitions definitions;
    std::string closing;
};

// These leave region markers out, and throw an InputError if the file cannot be taken apart.
Version read_version(const Path& file);
Definitions read_draft(const Path& file, const std::string& region);

// Null if there is none.
const Definition* definition_named(const Definitions& definitions, const std::string& name);

Words lines_in(const Definitions& definitions);
std::string text_of(const Version& version);

}  // namespace seamless::press
