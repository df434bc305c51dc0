#include "diff.hpp"

#include <algorithm>

namespace seamless::press {

Words diff_of(const Words& before, const Words& after) {
    // shared[i][j]: the most lines that can stay, from before[i] and after[j] on.
    std::vector shared(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            shared[i][j] = before[i] == after[j] ? shared[i + 1][j + 1] + 1
                                                 : std::max(shared[i + 1][j], shared[i][j + 1]);
        }
    }
    Words diff;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        const bool both_left = i < before.size() && j < after.size();
        if (both_left && before[i] == after[j]) {
            diff.push_back(" " + before[i++]);
            ++j;
        } else if (both_left ? shared[i + 1][j] >= shared[i][j + 1] : i < before.size()) {
            diff.push_back("-" + before[i++]);
        } else {
            diff.push_back("+" + after[j++]);
        }
    }
    return diff;
}

Words abridged(const Words& diff) {
    constexpr std::size_t context = 2;
    const auto is_near_change = [&](std::size_t at) {
        for (std::size_t i = at - std::min(at, context); i <= at + context; ++i) {
            if (i < diff.size() && !diff[i].starts_with(' ')) return true;
        }
        return false;
    };
    const std::string dots = "     ...";
    Words kept;
    for (std::size_t i = 0; i < diff.size(); ++i) {
        // Dots in place of a single line would save nothing.
        const bool is_alone =
            (i == 0 || is_near_change(i - 1)) && (i + 1 == diff.size() || is_near_change(i + 1));
        if (is_near_change(i) || is_alone) {
            kept.push_back(diff[i]);
        } else if (kept.empty() || kept.back() != dots) {
            kept.push_back(dots);
        }
    }
    return kept;
}

}  // namespace seamless::press
