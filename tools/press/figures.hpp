#pragma once

#include "project.hpp"

namespace seamless::press {

// Brings the listings up to date, and prints the name of each file that changes.
void fill_listings(const Selection& selection, Problems& problems);

// Remakes the pictures in each shots.txt, and prints the name of each.
void take_shots(const Selection& selection, Problems& problems);

}  // namespace seamless::press
