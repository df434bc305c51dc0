#include "glossary.hpp"

#include <fmt/format.h>

#include "headings.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

namespace {

// Views of the glossary's text.
struct Entry {
    std::string_view row;
    std::string_view word;
    std::string_view meaning;
};

}  // namespace

static std::vector<Entry> entries_in(const Page& glossary) {
    std::vector<Entry> entries;
    int rows = 0;
    for (const std::string_view line : split(glossary.text, '\n')) {
        const std::vector<std::string_view> cells = split(line, '|');
        rows = line.starts_with('|') && cells.size() > 3 ? rows + 1 : 0;
        const bool is_below_header = rows > 2;
        if (is_below_header) entries.push_back({line, trimmed(cells[1]), trimmed(cells[2])});
    }
    return entries;
}

Page with_anchored_rows(const Page& glossary) {
    Edits edits;
    for (const Entry& entry : entries_in(glossary)) {
        edits[glossary.offset_of(entry.row) + 1] = {
            entry.row.find('|', 1) - 1,
            fmt::format(R"( <a class="word" id="{0}" href="#{0}">{1}</a> )", anchor_for(entry.word),
                        entry.word)};
    }
    return edited(glossary, edits);
}

Page with_rows_as_sections(const Page& glossary) {
    Edits edits;
    for (const Entry& entry : entries_in(glossary)) {
        edits[glossary.offset_of(entry.row)] = {
            entry.row.size(), fmt::format("\n## {}\n\n{}", entry.word, entry.meaning)};
    }
    return edited(glossary, edits);
}

}  // namespace seamless::press
