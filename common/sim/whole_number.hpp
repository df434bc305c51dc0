#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "seamless/stage/text.hpp"

namespace seamless {

// As parse_number, but nothing unless the number is whole and from `low` to `high`.
inline std::optional<int> parse_whole_number(std::string_view text, int low, int high) {
    const std::optional<double> value = parse_number(text);
    if (!value || *value < low || *value > high || *value != std::floor(*value))
        return std::nullopt;
    return static_cast<int>(*value);
}

}  // namespace seamless
