#include "world/first_hit.hpp"

#include "geometry/tolerance.hpp"

namespace seamless {

// [first_hit]
std::optional<double> first_hit(Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                const Part<time_to_reach>& solve) {
    ++nearby.report.sweeps;
    std::optional<double> first;
    const Bounds bounds =
        path_bounds(sphere.centre, sphere.centre + motion, sphere.radius + touch_tolerance);
    nearby.for_each(bounds, [&](const Box& box, const Piece&) {
        const auto time = sweep_sphere(sphere, motion, box, solve);
        if (time && (!first || *time < *first)) first = time;
    });
    return first;
}
// [/first_hit]

}  // namespace seamless
