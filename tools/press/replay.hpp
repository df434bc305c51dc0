#pragma once

#include "grow_markers.hpp"

// Follows a chapter's markers as a reader would, starting from the last chapter's file.

namespace seamless::press {

// What a grow marker should have under it.
struct Printing {
    GrowMarker marker;
    std::string instruction;
    std::string language;
    Words code;  // none for a removal
};

// A place where the reader stops and runs.
struct Sitting {
    Words trials;
    std::string file_text;
};

struct Replay {
    std::string file;  // the reader's, such as "my_controller.cpp"
    std::vector<Printing> printings;
    std::vector<Sitting> sittings;
    Problems shortfalls;  // of the chapter as a whole: what it never prints, and long sittings
};

// Empty for a page that grows no file. A marker that cannot be followed adds to `problems`.
Replay replay_of(const Page& page, Problems& problems);

}  // namespace seamless::press
