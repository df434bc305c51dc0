#include "exercise.hpp"

namespace exercise {

Vec3 closest_point(const Box& box, Vec3 point) {
    return to_world(box, clamp(to_local(box, point), -box.half_size, box.half_size));
}

std::optional<Contact> find_contact(const Sphere& sphere, const Box& box) {
    const auto [centre, radius] = sphere;
    const Vec3 point = closest_point(box, centre);
    const double apart = length(centre - point);
    if (apart > radius + touch_tolerance) return std::nullopt;
    if (apart <= touch_tolerance) return contact_from_inside(sphere, box);
    return Contact{point, (centre - point) / apart, std::max(radius - apart, 0.0)};
}

Bounds world_bounds(const Box& box) {
    const auto& [centre, half, axes] = box;
    const Vec3 reach = abs(axes.x) * half.x + abs(axes.y) * half.y + abs(axes.z) * half.z;
    return {centre - reach, centre + reach};
}

}  // namespace exercise
