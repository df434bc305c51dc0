#include <cmath>
#include <glm/trigonometric.hpp>

#include "lessons/swept/is_kerb.hpp"
#include "lessons/swept/slope_parts.hpp"

namespace seamless::lessons {

// [is_walkable]
bool is_walkable(Vec3 normal, double slope_limit) {
    // Too low, and a ramp exactly at the limit is walkable only here and there. Too high, and the
    // limit is not the one that the stage asked for.
    constexpr double slope_tolerance = 1e-7;
    return normal.y >= std::cos(glm::radians(slope_limit)) - slope_tolerance;
}
// [/is_walkable]

// [along_ground]
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal) {
    velocity.y = -(velocity.x * ground_normal.x + velocity.z * ground_normal.z) / ground_normal.y;
    return velocity;
}
// [/along_ground]

// [wall_on_ground]
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal) {
    // No motion along the ground has any part along its normal, so any amount of that normal can
    // be taken away. Take the amount that leaves the wall's normal horizontal.
    const Vec3 wall = wall_normal - ground_normal * (wall_normal.y / ground_normal.y);
    return {wall.x, 0, wall.z};
}
// [/wall_on_ground]

// [is_kerb]
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground) {
    if (point.y > top) return false;
    const auto normal = drop(point, top);
    return normal && is_ground(*normal);
}
// [/is_kerb]

}  // namespace seamless::lessons
