#pragma once

#include <string>
#include <vector>

namespace seamless {

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;  // unquoted and trimmed
};

struct CsvTable {
    char separator = ',';
    std::vector<CsvRow> rows;  // only those with something in them
};

// The first comma, semicolon or tab in the file is its separator. Throws InputError.
CsvTable read_csv(const std::string& path);

}  // namespace seamless
