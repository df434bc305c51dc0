#pragma once

#include "page.hpp"

// What the press's commands do for a chapter that prints a file of the reader's.

namespace seamless::press {

// The page with each grow marker's instruction and code up to date.
Page with_growth_printed(const Page& page, Problems& problems);

// Finds stale printings, and any way in which the markers do not add up to the book's file.
void check_growth(const Page& page, Problems& problems);

// Writes the reader's file at each sitting as NN-K/my_*.cpp, with trials.txt beside it.
void write_sittings(const Selection& selection, const Path& folder, Problems& problems);

}  // namespace seamless::press
