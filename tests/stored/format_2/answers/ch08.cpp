#include "exercise.hpp"

namespace exercise {

Vec3 closest_point(const Box& box, Vec3 point) {
    const Vec3 local = to_local(box, point);
    const Vec3 clamped = clamp(local, -box.half_size, box.half_size);
    return to_world(box, clamped);
}

std::optional<Contact> find_contact(const Sphere& sphere, const Box& box) {
    const Vec3 closest = closest_point(box, sphere.centre);
    const Vec3 offset = sphere.centre - closest;
    const double separation = length(offset);
    if (separation > sphere.radius + touch_tolerance) return std::nullopt;

    // An offset this short is all rounding: it has no direction to make a normal from.
    if (separation < touch_tolerance) return contact_from_inside(sphere, box);

    return Contact{closest, offset / separation, std::max(sphere.radius - separation, 0.0)};
}

Bounds world_bounds(const Box& box) {
    const Vec3 reach = box.half_size.x * abs(box.axes.x) + box.half_size.y * abs(box.axes.y) +
                       box.half_size.z * abs(box.axes.z);
    return {box.centre - reach, box.centre + reach};
}

}  // namespace exercise
