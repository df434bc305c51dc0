#include "exercise.hpp"

namespace exercise {

bool is_walkable(Vec3 normal, double slope_limit) {
    return normal.y > 0 && normal.y + 1e-7 >= std::cos(slope_limit * std::acos(-1.0) / 180);
}

Vec3 along_ground(Vec3 velocity, Vec3 ground_normal) {
    velocity.y = -(velocity.x * ground_normal.x + velocity.z * ground_normal.z) / ground_normal.y;
    return velocity;
}

Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal) {
    return {dot(wall_normal, along_ground({1, 0, 0}, ground_normal)), 0,
            dot(wall_normal, along_ground({0, 0, 1}, ground_normal))};
}

}  // namespace exercise
