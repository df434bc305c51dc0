#pragma once

#include <string>
#include <vector>

#include "page.hpp"

namespace seamless::press {

struct Heading {
    std::string text;
    std::string anchor;  // as GitHub makes it
};

// The headings that are written with "#".
std::vector<Heading> headings_in(const Page& page);

}  // namespace seamless::press
