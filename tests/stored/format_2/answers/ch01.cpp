#include "exercise.hpp"

namespace exercise {

Rect shifted(Rect rect, int dx, int dy) {
    return {rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy};
}

Debt steps_owed(double leftover, double frame_time, double dt) {
    const double time = leftover + std::min(frame_time, longest_frame);
    const int steps = static_cast<int>(time / dt);
    return {steps, time - steps * dt};
}

}  // namespace exercise
