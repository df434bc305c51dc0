#include "exercise.hpp"

namespace exercise {

Vec2 into_frame(const TurnedRect& rect, Vec2 point) {
    return {dot(point - rect.centre, rect.x_axis), dot(point - rect.centre, rect.y_axis)};
}

Vec2 closest_on_rect(const TurnedRect& rect, Vec2 point) {
    return out_of_frame(rect, clamp(into_frame(rect, point), -rect.half_size, rect.half_size));
}

double angle_between(Vec2 a, Vec2 b) {
    const double lengths = length(a) * length(b);
    return lengths == 0 ? 0 : std::acos(std::clamp(dot(a, b) / lengths, -1.0, 1.0));
}

}  // namespace exercise
