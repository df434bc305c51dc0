#include "lessons/swept/distance_to_leave.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

// [distance_to_leave]
// The way out is the way in, backwards: start well past the box, and sweep towards the sphere.
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    const double well_past = 3 * (length(box.half_size) + sphere.radius);
    const Sphere outside{sphere.centre + well_past * direction, sphere.radius};
    const double way_back = sweep_sphere(outside, -well_past * direction, box).value_or(1);
    return well_past * (1 - way_back);
}
// [/distance_to_leave]

}  // namespace seamless::lessons
