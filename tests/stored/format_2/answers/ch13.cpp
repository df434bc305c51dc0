#include "exercise.hpp"

namespace exercise {

std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius) {
    if (dot(offset, offset) <= radius * radius) return 0.0;
    const double approach = -dot(offset, motion);
    const double speed_squared = dot(motion, motion);
    if (approach <= 0 || speed_squared == 0) return std::nullopt;

    // Go to the nearest pass, and back up. The usual quadratic formula would subtract two huge
    // numbers, and lose a small radius altogether when the path is long.
    const double nearest = approach / speed_squared;
    const Vec3 miss = offset + nearest * motion;
    const double spare = radius * radius - dot(miss, miss);
    if (spare < 0) return std::nullopt;

    const double time = nearest - std::sqrt(spare / speed_squared);
    if (time > 1) return std::nullopt;
    return time > 0 ? time : 0;
}

// The way out is the way in, backwards: start well past the box, and sweep towards the sphere.
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    const double well_past = 3 * (length(box.half_size) + sphere.radius);
    const Sphere outside{sphere.centre + well_past * direction, sphere.radius};
    const double way_back = sweep_sphere(outside, -well_past * direction, box).value_or(1);
    return well_past * (1 - way_back);
}

}  // namespace exercise
