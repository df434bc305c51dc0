#include <algorithm>
#include <cmath>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/ray_shape.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "seamless/shapes/triangle_parts.hpp"

namespace seamless {

// [ray_box]
std::optional<double> ray_box(const Segment& ray, const Box& box) {
    const Vec3 from = to_local(box, ray.from);
    const Vec3 motion = to_local(box, ray.to) - from;
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double half = box.half_size[axis];
        if (motion[axis] == 0) {
            if (std::abs(from[axis]) > half) return std::nullopt;
            continue;
        }
        const double low = (-half - from[axis]) / motion[axis];
        const double high = (half - from[axis]) / motion[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    if (enter > leave) return std::nullopt;
    return enter;
}
// [/ray_box]

// [ray_sphere]
std::optional<double> ray_sphere(const Segment& ray, const Sphere& sphere) {
    return time_to_reach(ray.from - sphere.centre, ray.to - ray.from, sphere.radius);
}
// [/ray_sphere]

// [ray_triangle]
std::optional<double> ray_triangle(const Segment& ray, const Triangle& triangle) {
    const Vec3 normal = normal_of(triangle);
    const double start = dot(ray.from - triangle.a, normal);
    const double end = dot(ray.to - triangle.a, normal);
    if (start == end) return std::nullopt;  // parallel, or the triangle has no face

    const double time = start / (start - end);
    if (time < 0 || time > 1) return std::nullopt;
    if (!is_over(triangle, ray.from + time * (ray.to - ray.from))) return std::nullopt;
    return time;
}
// [/ray_triangle]

}  // namespace seamless
