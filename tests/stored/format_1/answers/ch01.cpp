#include "exercise.hpp"

namespace exercise {

Rect shifted(Rect rect, int dx, int dy) {
    return {rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy};
}

Debt steps_owed(double leftover, double frame_time, double dt) {
    Debt debt{0, leftover + std::min(frame_time, longest_frame)};
    auto& [steps, left] = debt;
    while (left >= dt) {
        left -= dt;
        ++steps;
    }
    return debt;
}

}  // namespace exercise
