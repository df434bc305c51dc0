#pragma once

#include <cstdint>
#include <optional>

#include "definitions.hpp"
#include "page.hpp"
#include "toolbox/growing.hpp"

namespace seamless::press {

// A <!-- grow: --> or a <!-- sitting: -->, and what the press has written under it.
struct GrowMarker {
    enum class Kind : std::uint8_t { Print, PrintWhole, Remove, Include, Sitting };

    Kind kind = Kind::Print;
    Words names;  // of definitions, or of a sitting's trials
    Path source;  // the file that `definitions` are from
    Definitions definitions;

    Comment comment;
    std::string margin;
    std::string instruction;  // the line that says where the code goes, without its asterisks
    std::optional<CodeBlock> block;
    std::size_t end = 0;  // of all three
};

// The row of chapters/growing.txt, if this is the text of a chapter that adds to a reader's file.
std::optional<Growth> growth_of(const Page& page);

// In the page's order. A faulty one is left out.
std::vector<GrowMarker> grow_markers_in(const Page& page, Problems& problems);

// Whether the block is under a grow marker, faulty or not.
bool is_grown(const Page& page, const CodeBlock& block);

}  // namespace seamless::press
