#include "sim/csv.hpp"

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

// Takes Excel's line off the front of the text, all but its end.
static char take_separator(std::string_view& text) {
    const std::size_t start = text.starts_with('"') ? 1 : 0;
    if (text.size() > start + 5 && same_name(text.substr(start, 4), "sep=")) {
        const char separator = text[start + 4];
        text.remove_prefix(text.find('\n'));
        return separator;
    }
    const auto first = text.find_first_of(",;\t");
    return first == text.npos ? ',' : text[first];
}

void for_each_csv_row(const std::string& path, const std::function<void(const CsvRow&)>& visit) {
    constexpr std::size_t most_columns = 16'384;  // as in Excel
    const std::string whole = read_text_file(path) + '\n';
    std::string_view text = whole;
    int line = 1;
    CsvRow row{.line = line, .separator = take_separator(text)};
    std::string cell;
    bool quoted = false;
    for (const char c : text) {
        if (c == '\n') ++line;
        if (c == '"') {
            quoted = !quoted;
        } else if (quoted || (c != row.separator && c != '\n')) {
            cell += c;
        } else {
            if (!trimmed(cell).empty()) {
                if (row.width >= most_columns) {
                    throw InputError(path, row.line, "too many cells; expected at most 16,384");
                }
                row.cells.resize(row.width);
                row.cells.emplace_back(trimmed(cell));
            }
            cell.clear();
            ++row.width;
            if (c != '\n') continue;
            if (!row.cells.empty()) visit(row);
            row = {.line = line, .separator = row.separator};
        }
    }
    if (quoted) throw InputError(path, row.line, "a quote is never closed; expected a second \"");
}

}  // namespace seamless
