#include "exercise.hpp"

namespace exercise {

bool is_on_top(Vec3 hit_normal) {
    return -hit_normal.y >= std::cos(0.01);
}

FrameBoxPlayer release(FrameBoxPlayer rider, const Touches& touches) {
    return touches.empty() ? FrameBoxPlayer{rider.player, HitAction::Auto, false} : rider;
}

bool is_obstacle(const Sphere& sphere, const Contact& contact) {
    return contact.point.y - (sphere.centre.y - sphere.radius) > 0.001;
}

}  // namespace exercise
