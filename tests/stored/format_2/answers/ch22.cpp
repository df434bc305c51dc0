#include "exercise.hpp"

namespace exercise {

Vec3 run_with_grip(Vec3 velocity, Vec3 wish, double grip, double dt) {
    const Vec3 change = horizontal(wish - velocity);
    return velocity + std::min(length(change), grip * dt) * direction_of(change);
}

Vec3 push_on_crate(Vec3 wish, Vec3 normal) {
    const Vec3 inwards = direction_of(horizontal(-normal));
    return std::max(dot(wish, inwards), 0.0) * inwards;
}

bool is_in_cone(Vec3 offset, Vec3 facing, double range, double half_angle) {
    return length(offset) <= range && dot(offset, facing) >= length(offset) * std::cos(half_angle);
}

}  // namespace exercise
