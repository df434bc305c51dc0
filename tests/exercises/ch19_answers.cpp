#include "exercise.hpp"
#include "lessons/sphere/plain_ray.hpp"
#include "mistake.hpp"
#include "seamless/shapes/ray_shape.hpp"

namespace exercise {

std::optional<double> ray_box(const Segment& ray, const Box& box) {
    const auto time = seamless::ray_box(ray, box);
    const auto backwards = seamless::ray_box({ray.to, ray.from}, box);
    const Vec3 motion = ray.to - ray.from;
    if (mistake("ray_box", "gives the time of leaving") && backwards) return 1 - *backwards;
    if (mistake("ray_box", "forgets that the box is turned")) {
        return seamless::ray_box(ray, {box.centre, box.half_size});
    }
    if (mistake("ray_box", "never swaps the two times") && motion.x < 0) return {};
    if (mistake("ray_box", "misses a start inside") && time == 0.0) return {};
    if (mistake("ray_box", "wants enter to be less than leave") && time && backwards) {
        return *time + *backwards < 1 ? time : std::nullopt;
    }
    if (mistake("ray_box", "skips an axis that the ray is parallel to") && motion.y == 0) {
        return seamless::ray_box(ray, {box.centre, box.half_size + 1e6 * up, box.axes});
    }
    if (mistake("ray_box", "goes on past the end") && !time) {
        const auto later = seamless::ray_box({ray.from, ray.from + 8.0 * motion}, box);
        if (later) return 8 * *later;
    }
    return time;
}

std::optional<double> ray_triangle(const Segment& ray, const Triangle& triangle) {
    const double start = dot(ray.from - triangle.a, normal_of(triangle));
    const double end = dot(ray.to - triangle.a, normal_of(triangle));
    const double time = start / (start - end);
    const bool is_inside = is_over(triangle, ray.from + time * (ray.to - ray.from));
    if (mistake("ray_triangle", "hits the whole plane") && time >= 0 && time <= 1) return time;
    if (mistake("ray_triangle", "is solid from one side only") && start < 0) return {};
    if (mistake("ray_triangle", "hits what is behind the start") && time < 0 && is_inside) {
        return time;
    }
    if (mistake("ray_triangle", "divides 0 by 0") && std::isnan(time) && is_inside) return time;
    if (mistake("ray_triangle", "leaves out the ends") && start * end == 0) return {};
    return seamless::ray_triangle(ray, triangle);
}

Crossings entered_and_left(const Sensors& before, const Sensors& on_the_way, const Sensors& now) {
    Crossings crossings = seamless::entered_and_left(before, on_the_way, now);
    if (mistake("entered_and_left", "enters on every step")) crossings.entered = now;
    if (mistake("entered_and_left", "looks only at the ends")) {
        return seamless::entered_and_left(before, {}, now);
    }
    if (mistake("entered_and_left", "never leaves what it went through")) {
        crossings.left = seamless::entered_and_left(before, {}, now).left;
    }
    if (mistake("entered_and_left", "names a sensor twice")) {
        for (const PieceId id : seamless::entered_and_left(before, {}, now).entered) {
            if (std::ranges::count(on_the_way, id) > 0) crossings.entered.push_back(id);
        }
    }
    return crossings;
}

}  // namespace exercise
