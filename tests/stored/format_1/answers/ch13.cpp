#include "exercise.hpp"

namespace exercise {

std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius) {
    if (length(offset) <= radius) return 0.0;
    if (dot(offset, motion) >= 0) return std::nullopt;
    const double nearest = -dot(offset, motion) / dot(motion, motion);
    const Vec3 miss = offset + nearest * motion;
    const double spare = radius * radius - dot(miss, miss);
    if (spare < 0) return std::nullopt;
    const double time = nearest - std::sqrt(spare / dot(motion, motion));
    if (time > 1) return std::nullopt;
    return time;
}

double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    const double beyond = 2 * (length(box.half_size) + sphere.radius) + 1;
    const Sphere outside{sphere.centre + beyond * direction, sphere.radius};
    return beyond * (1 - sweep_sphere(outside, -beyond * direction, box).value_or(1));
}

}  // namespace exercise
