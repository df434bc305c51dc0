#pragma once

#include "project.hpp"

namespace seamless::press {

// Every check of the text and the figures that docs/publishing.md lists. Changes no file.
void check_book(const Selection& selection, Problems& problems);

}  // namespace seamless::press
