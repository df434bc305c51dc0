#pragma once

#include "tutor/checkout.hpp"

// The only code in the tutor that writes in a chapter's folder. None of it loses a text of
// the reader's, or leaves half a file on a full disk.

namespace seamless::tutor {

// Copies the starter to exercise.cpp, unless there is one. Returns whether it did.
bool start_exercise(const Chapter& chapter);

// Renames exercise.cpp to the first free exercise.backup-N.cpp, and starts again. Returns the
// backup's path, or an empty one if there was nothing of the reader's to keep.
fs::path reset_exercise(const Chapter& chapter);

// Brings an exercise.cpp of an older format up to date, keeps the original as a backup, and says
// so.
void migrate_exercise(const Checkout& checkout, const Chapter& chapter);

// Whether the reader has written anything for this chapter.
bool is_started(const Chapter& chapter);

// The text of the chapter's headers, which the reader may have added to.
std::string text_of_headers(const Chapter& chapter);

// All the text in the chapter's folder that can change a verdict.
std::string text_of_work(const Chapter& chapter);

}  // namespace seamless::tutor
