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
    const double length = std::max(std::hypot(input.x, input.z), 1.0);
    return {input.x / length, input.z / length, input.jump};
}

}  // namespace seamless
