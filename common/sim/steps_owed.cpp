#include "sim/steps_owed.hpp"

#include <algorithm>

namespace seamless {

// [steps_owed]
Debt steps_owed(double leftover, double frame_time, double dt) {
    const double time = leftover + std::min(frame_time, longest_frame);
    const int steps = static_cast<int>(time / dt);
    return {steps, time - steps * dt};
}
// [/steps_owed]

}  // namespace seamless
