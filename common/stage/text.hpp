#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seamless {

// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

// The parts between separators. "a,,b" has three, and "" has one.
std::vector<std::string_view> split(std::string_view text, char separator);

// Equal but for the case of ASCII letters.
bool same_name(std::string_view a, std::string_view b);

// "true" or "1", "false" or "0", in any letter case.
std::optional<bool> parse_bool(std::string_view text);

// In double quotes and on one line, cut short if long: fit for an error message.
std::string quote(std::string_view text);

// The same for what should have been numbers. It points out characters such as − and ，which
// look right and are not.
std::string quote_numbers(std::string_view text);

}  // namespace seamless
