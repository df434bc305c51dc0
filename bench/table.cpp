#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace seamless::bench {

std::string markdown_table(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size(), 3);
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    const auto line = [&](const Row& row) {
        std::string text = fmt::format("| {:<{}} |", row[0], widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i) {
            text += fmt::format(" {:>{}} |", row[i], widths[i]);
        }
        return text + "\n";
    };
    Row rule;
    for (const std::size_t width : widths) {
        rule.push_back(std::string(width - 1, '-') + (rule.empty() ? '-' : ':'));
    }
    std::string table = line(rows.front()) + line(rule);
    for (std::size_t i = 1; i < rows.size(); ++i) table += line(rows[i]);
    return table;
}

std::string with_commas(double number) {
    return fmt::format("{}", fmt::group_digits(std::llround(number)));
}

std::string three_figures(double number) {
    return number >= 99.95 ? with_commas(number) : fmt::format("{:#.3g}", number);
}

std::string ratio(double number) {
    if (!std::isnormal(number)) return "-";
    return number >= 9.95 ? with_commas(number) : fmt::format("{:#.2g}", number);
}

std::string millimetres(double mm) {
    if (mm < 0.005) return fmt::format("{:.1g}", mm);
    return mm < 10 ? fmt::format("{:.2f}", mm) : with_commas(mm);
}

}  // namespace seamless::bench
