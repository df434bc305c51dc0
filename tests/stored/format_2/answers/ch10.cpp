#include "exercise.hpp"

namespace exercise {

double angle_from_down(Vec3 hit_normal) {
    // Rounding can leave the dot product a hair past 1, where acos gives NaN.
    return std::acos(std::clamp(dot(hit_normal, -up), -1.0, 1.0));
}

bool is_on_top(Vec3 hit_normal) {
    // Too high, and gravity goes off on slopes. Too low, and it stays on over a floor that an
    // editor's rounding has left slightly tilted.
    constexpr double widest_angle = 0.01;
    return angle_from_down(hit_normal) <= widest_angle;
}

FrameBoxPlayer release(FrameBoxPlayer rider, const Touches& touches) {
    if (touches.empty()) {
        rider.hit_action = HitAction::Auto;
        rider.on_frame_box = false;
    }
    return rider;
}

bool is_obstacle(const Sphere& sphere, const Contact& contact) {
    // Too low, and a buried edge counts again. Too high, and the player wades through low steps.
    constexpr double lowest_obstacle = 0.001;
    const double foot = sphere.centre.y - sphere.radius;
    return contact.point.y > foot + lowest_obstacle;
}

}  // namespace exercise
