#include "exercise.hpp"

namespace exercise {

Vec2 texture_repeats(const Face& face, Vec2 tile_size) {
    return 2.0 * face.half_size / tile_size;
}

std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b) {
    int mismatches = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (a.high[axis] + touch_tolerance < b.low[axis]) return std::nullopt;
        if (b.high[axis] + touch_tolerance < a.low[axis]) return std::nullopt;
        const bool match = std::abs(a.low[axis] - b.low[axis]) <= touch_tolerance &&
                           std::abs(a.high[axis] - b.high[axis]) <= touch_tolerance;
        if (!match) ++mismatches;
    }
    if (mismatches > 1) return std::nullopt;
    return Bounds{min(a.low, b.low), max(a.high, b.high)};
}

std::optional<Bounds> bounds_along(const Axes& axes, const Box& box) {
    const Box frame{.axes = axes};
    Vec3 reach{0};
    int axis = 0;
    for (const Vec3 own : {box.axes.x, box.axes.y, box.axes.z}) {
        const Vec3 lean = abs(to_local(frame, own));
        // Count the zeros. A small turn hardly changes the 1, so that would be a poor witness.
        int zeros = 0;
        for (int i = 0; i < 3; ++i) zeros += lean[i] <= touch_tolerance ? 1 : 0;
        if (zeros != 2) return std::nullopt;
        reach += box.half_size[axis++] * round(lean);
    }
    const Vec3 centre = to_local(frame, box.centre);
    return Bounds{centre - reach, centre + reach};
}

}  // namespace exercise
