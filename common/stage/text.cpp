#include "stage/text.hpp"

#include <algorithm>

namespace seamless {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool same_name(std::string_view a, std::string_view b) {
    // Not std::tolower, which depends on the locale.
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<bool> parse_bool(std::string_view text) {
    text = trimmed(text);
    if (same_name(text, "true") || text == "1") return true;
    if (same_name(text, "false") || text == "0") return false;
    return std::nullopt;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

std::string quote_numbers(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
    return quote(text) + (is_ascii ? "" : ", which has characters that are not plain ASCII");
}

}  // namespace seamless
