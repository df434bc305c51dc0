#pragma once

#include <functional>
#include <string>
#include <vector>

namespace seamless {

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells{};  // unquoted and trimmed, up to the last that is not empty
    std::size_t width = 0;             // with the empty ones after that
    char separator = ',';
};

// Calls visit(row) for each row that has something in it. The separator is the first comma,
// semicolon or tab in the file, unless Excel's line "sep=;" comes first. Throws InputError.
void for_each_csv_row(const std::string& path, const std::function<void(const CsvRow&)>& visit);

}  // namespace seamless
