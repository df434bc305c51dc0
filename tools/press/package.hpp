#pragma once

#include "project.hpp"

namespace seamless::press {

// Packs the built site and the pristine chapter programs, and returns the archive's path.
Path make_package();

}  // namespace seamless::press
