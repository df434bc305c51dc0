#include <algorithm>
#include <cmath>

#include "lessons/swept/substeps.hpp"

namespace seamless::lessons {

// [count_substeps]
int count_substeps(double distance, double radius) {
    // Too few, and fast players pass through walls. Too many, and one step can stall a frame.
    constexpr double most_substeps = 64;
    // Without it, rounding chooses the count at round speeds, and a cut can change the choice.
    constexpr double leeway = 1e-6;
    const double needed = std::ceil(distance / (radius / 2) - leeway);
    return static_cast<int>(std::clamp(needed, 1.0, most_substeps));
}
// [/count_substeps]

}  // namespace seamless::lessons
