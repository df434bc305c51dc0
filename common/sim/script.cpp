#include "sim/script.hpp"

#include <algorithm>
#include <cmath>

namespace seamless {

Input input_at(const Script& script, int step) {
    const auto next = std::ranges::upper_bound(script, step, {}, &ScriptRow::step);
    if (next == script.begin()) return {};
    const ScriptRow& row = *std::prev(next);
    return {row.input.x, row.input.z, row.input.jump && row.step == step};
}

Input clamped(Input input) {
    // In halves, because the length of two huge numbers would overflow.
    const double half_length = std::hypot(input.x / 2, input.z / 2);
    if (half_length <= 0.5) return input;
    return {input.x / 2 / half_length, input.z / 2 / half_length, input.jump};
}

}  // namespace seamless
