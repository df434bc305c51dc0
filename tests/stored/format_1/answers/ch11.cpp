#include "exercise.hpp"

namespace exercise {

Vec2 texture_repeats(const Face& face, Vec2 tile_size) {
    return 2.0 * face.half_size / tile_size;
}

std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b) {
    int alike = 0;
    for (int i = 0; i < 3; ++i) {
        if (std::max(a.low[i] - b.high[i], b.low[i] - a.high[i]) > touch_tolerance) return {};
        alike += std::max(abs(a.low[i] - b.low[i]), abs(a.high[i] - b.high[i])) <= touch_tolerance;
    }
    if (alike < 2) return std::nullopt;
    return Bounds{min(a.low, b.low), max(a.high, b.high)};
}

std::optional<Bounds> bounds_along(const Axes& axes, const Box& box) {
    const auto along = [&](Vec3 v) { return Vec3{dot(v, axes.x), dot(v, axes.y), dot(v, axes.z)}; };
    const Vec3 own[] = {box.axes.x, box.axes.y, box.axes.z};
    Vec3 reach{0};
    for (int i = 0; i < 3; ++i) {
        const Vec3 v = abs(along(own[i]));
        if ((v.x > touch_tolerance) + (v.y > touch_tolerance) + (v.z > touch_tolerance) > 1)
            return {};
        reach += box.half_size[i] * v;
    }
    return Bounds{along(box.centre) - reach, along(box.centre) + reach};
}

}  // namespace exercise
