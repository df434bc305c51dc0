#include <glm/trigonometric.hpp>

#include "exercise.hpp"
#include "lessons/rectangles/circle_rect.hpp"
#include "mistake.hpp"

namespace exercise {

Vec2 into_frame(const TurnedRect& rect, Vec2 point) {
    const Vec2 offset = point - rect.centre;
    if (mistake("into_frame", "ignores the turn")) return offset;
    if (mistake("into_frame", "forgets the centre")) point += rect.centre;
    if (mistake("into_frame", "turns the wrong way")) {
        return offset.x * rect.x_axis + offset.y * rect.y_axis;
    }
    return seamless::into_frame(rect, point);
}

Vec2 closest_on_rect(const TurnedRect& rect, Vec2 point) {
    const Vec2 half = rect.half_size;
    const Vec2 local = seamless::into_frame(rect, point);
    if (mistake("closest_on_rect", "stays in the frame")) return clamp(local, -half, half);
    if (mistake("closest_on_rect", "ignores the turn")) {
        return clamp(point, rect.centre - half, rect.centre + half);
    }
    if (mistake("closest_on_rect", "clamps only the high side")) {
        return out_of_frame(rect, min(local, half));
    }
    if (mistake("closest_on_rect", "always picks a corner")) {
        return out_of_frame(rect, sign(local) * half);
    }
    return seamless::closest_on_rect(rect, point);
}

double angle_between(Vec2 a, Vec2 b) {
    const double lengths = length(a) * length(b);
    const double right = seamless::angle_between(a, b);
    if (mistake("angle_between", "answers in degrees")) return glm::degrees(right);
    if (mistake("angle_between", "does not normalise") && lengths != 0) {
        return std::acos(std::clamp(dot(a, b), -1.0, 1.0));
    }
    if (mistake("angle_between", "does not clamp") && lengths != 0) {
        return std::acos(dot(a, b) / lengths);
    }
    if (mistake("angle_between", "clamps only at 1") && lengths != 0) {
        return std::acos(std::min(dot(normalize(a), normalize(b)), 1.0));
    }
    if (mistake("angle_between", "divides by a length of 0")) {
        return std::acos(std::clamp(dot(a, b) / lengths, -1.0, 1.0));
    }
    return right;
}

}  // namespace exercise
