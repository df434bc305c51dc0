#include "exercise.hpp"

namespace exercise {

Vec3 carry_point(Vec3 point, const Box& before, const Box& after) {
    return to_world(after, to_local(before, point));
}

Vec3 head_start(Vec3 velocity, Vec3 push) {
    if (push == Vec3{0}) return push;
    return std::clamp(dot(velocity, push) / dot(push, push), 0.0, 1.0) * push;
}

}  // namespace exercise
