#include "lessons/swept/walker.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [steer_among_walls]
// Every limit is horizontal, so no wall can turn a push against it into a climb.
Vec3 steer_among_walls(const Walker& walker, Vec3 wish, const Planes& walls, Vec3 ground_normal) {
    Planes limits;
    for (const Plane& wall : walls) {
        const Vec3 facing = walker.parts.wall_on_ground(wall.normal, ground_normal);
        // A ceiling that is parallel to the ground is in nobody's way.
        if (length(facing) > touch_tolerance) block_direction(limits, normalize(facing));
    }
    return allowed_velocity({wish.x, 0, wish.z}, limits);
}
// [/steer_among_walls]

}  // namespace seamless::lessons
