#pragma once

#include "tutor/checkout.hpp"

// The only code in the tutor that writes in chapters/. None of it loses a text of the reader's, or
// leaves half a file on a full disk.

namespace seamless::tutor {

// Makes each file that the reader edits in this chapter, unless there is one. Returns lines that
// say what it made.
std::string start_work(const Checkout& checkout, const Chapter& chapter);

// Makes `file` hold `text`, after renaming the reader's to the first free
// NAME.backup-N.cpp. Returns a line that says where, or "" if there was nothing to keep.
std::string start_again(const Checkout& checkout, const fs::path& file, const std::string& text);

// "the starter", or "the book's, as it stands before chapter 14".
std::string name_of_beginning(const Growth& growth);

// Brings an exercise.cpp of an older format up to date, keeps the original as a backup, and says
// so.
void migrate_exercise(const Checkout& checkout, const Chapter& chapter);

// Whether the reader has written anything in this chapter's folder.
bool is_started(const Chapter& chapter);

// Whether they have written a controller, and have reached this chapter, which grows it. The file
// is shared, so it is the chapter's exercise.cpp that shows they have been here.
bool is_controller_started(const Checkout& checkout, const Chapter& chapter);

// All the text in the chapter's folder that can change a verdict.
std::string text_of_work(const Chapter& chapter);

// The same for the controller that the chapter grows, if it grows one.
std::string text_of_controller(const Chapter& chapter);

}  // namespace seamless::tutor
