#pragma once

#include "project.hpp"

namespace seamless::press {

// Finds what would make a browser refuse to draw an SVG file.
void check_svg(const Path& file, Problems& problems);

}  // namespace seamless::press
