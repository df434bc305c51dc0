#include "exercise.hpp"

namespace exercise {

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

Crossings entered_and_left(const Sensors& before, const Sensors& on_the_way, const Sensors& now) {
    std::set<PieceId> touched(before.begin(), before.end());
    touched.insert(on_the_way.begin(), on_the_way.end());
    touched.insert(now.begin(), now.end());

    Crossings crossings;
    for (const PieceId id : touched) {
        if (std::ranges::count(before, id) == 0) crossings.entered.push_back(id);
        if (std::ranges::count(now, id) == 0) crossings.left.push_back(id);
    }
    return crossings;
}

}  // namespace exercise
