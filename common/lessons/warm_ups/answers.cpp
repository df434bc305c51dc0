#include "lessons/warm_ups/answers.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

// [push_clear]
// Only the deepest contact is believed. Once the sphere is out of the floor, the buried edge
// beside it is out of reach, so asking again finds real surfaces and no others.
std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere) {
    Clearance clear{sphere.centre};
    while (true) {  // each turn adds a plane, and there is room for only a few
        const auto contact = deepest_contact(nearby, {clear.centre, sphere.radius});
        if (!contact || contact->depth <= 2 * touch_tolerance) return clear;
        if (contact->feature == Feature::Inside || clear.planes.full()) return std::nullopt;

        nearby.report.used.add(*contact);
        const double already = dot(contact->normal, clear.centre - sphere.centre);
        clear.planes.add({contact->normal, already + contact->depth});
        // All the planes at once: one at a time, the two walls of a corner undo each other.
        const auto push = nearest_allowed(Vec3{0}, clear.planes);
        // A longer push could carry the centre through a thin wall.
        if (!push || length(*push) > sphere.radius) return std::nullopt;
        clear.centre = sphere.centre + *push;
    }
}
// [/push_clear]

// [count_substeps]
int count_substeps(double distance, double radius) {
    // Too few, and fast players pass through walls. Too many, and one step can stall a frame.
    constexpr double most_substeps = 64;
    // Without it, rounding chooses the count at round speeds, and a cut can change the choice.
    constexpr double leeway = 1e-6;
    const double needed = std::ceil(distance / (radius / 2) - leeway);
    return static_cast<int>(std::clamp(needed, 1.0, most_substeps));
}
// [/count_substeps]

// [without_launch]
Vec3 without_launch(Vec3 before, Vec3 after) {
    after.y = std::min(after.y, std::max(before.y, 0.0));
    return after;
}
// [/without_launch]

// [distance_to_leave]
// The way out is the way in, backwards: start well past the box, and sweep towards the sphere.
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    const double well_past = 3 * (length(box.half_size) + sphere.radius);
    const Sphere outside{sphere.centre + well_past * direction, sphere.radius};
    const double way_back = sweep_sphere(outside, -well_past * direction, box).value_or(1);
    return well_past * (1 - way_back);
}
// [/distance_to_leave]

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

// [carry_point]
Vec3 carry_point(Vec3 point, const Box& before, const Box& after) {
    return to_world(after, to_local(before, point));
}
// [/carry_point]

// [head_start]
Vec3 head_start(Vec3 velocity, Vec3 push) {
    const double push_squared = dot(push, push);
    if (push_squared == 0) return Vec3{0};
    return push * std::clamp(dot(velocity, push) / push_squared, 0.0, 1.0);
}
// [/head_start]

// [nearest_part]
CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal) {
    if (foot_normal.y >= 0) return CapsulePart::Foot;  // going up the spine leads no nearer
    if (head_normal.y <= 0) return CapsulePart::Head;  // nor does going down it
    return CapsulePart::Side;
}
// [/nearest_part]

// [has_headroom]
bool has_headroom(Nearby& nearby, const Sphere& head, double rise) {
    const Sphere smaller{head.centre, head.radius - skin_of(head)};
    return !first_hit(nearby, smaller, rise * up);
}
// [/has_headroom]

}  // namespace seamless::lessons
