#include "exercise.hpp"

namespace exercise {

Vec2 into_frame(const TurnedRect& rect, Vec2 point) {
    const Vec2 offset = point - rect.centre;
    return {dot(offset, rect.x_axis), dot(offset, rect.y_axis)};
}

Vec2 closest_on_rect(const TurnedRect& rect, Vec2 point) {
    const Vec2 local = into_frame(rect, point);
    const Vec2 clamped{std::clamp(local.x, -rect.half_size.x, rect.half_size.x),
                       std::clamp(local.y, -rect.half_size.y, rect.half_size.y)};
    return out_of_frame(rect, clamped);
}

double angle_between(Vec2 a, Vec2 b) {
    const double lengths = length(a) * length(b);
    if (lengths == 0) return 0;
    // Rounding can leave the cosine a hair past 1 or -1, where acos gives NaN.
    return std::acos(std::clamp(dot(a, b) / lengths, -1.0, 1.0));
}

}  // namespace exercise
