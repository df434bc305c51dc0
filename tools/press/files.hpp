#pragma once

#include <string>
#include <string_view>

#include "project.hpp"

namespace seamless::press {

std::string read_binary_file(const Path& file);

// Makes a file hold these bytes, and says whether it had to change. The file is replaced in one
// move, so an interrupt or a full disk cannot leave half a chapter behind.
bool update_file(const Path& file, std::string_view bytes);

}  // namespace seamless::press
