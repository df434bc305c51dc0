#pragma once

#include <string>

#include "project.hpp"

namespace seamless::press {

// A page of the site, to be saved as `name`, that is outside the book's contents and its search.
std::string plain_page(const Path& name, const std::string& title, const std::string& body);

// Shows a text file. Its lines have GitHub's anchors: L1, L2 and so on.
std::string source_page(const Path& file);

}  // namespace seamless::press
