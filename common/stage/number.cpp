#include "stage/number.hpp"

#include <charconv>
#include <cmath>
#include <numbers>

#include "stage/text.hpp"

namespace seamless {

// [parse_unsigned]
static std::optional<double> parse_unsigned(std::string_view text) {
    using std::numbers::pi;
    if (same_name(text, "XM_PI")) return pi;
    if (same_name(text, "XM_2PI")) return 2 * pi;
    if (same_name(text, "XM_PIDIV2")) return pi / 2;
    if (same_name(text, "XM_PIDIV4")) return pi / 4;

    if (text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
    double value = 0;
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}
// [/parse_unsigned]

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.starts_with('-')) return std::nullopt;  // from_chars would take a second sign

    const auto value = parse_unsigned(text);
    if (!value) return std::nullopt;
    return negative ? -*value : *value;
}

}  // namespace seamless
