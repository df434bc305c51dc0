#include "exercise.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "mistake.hpp"

namespace exercise {

std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius) {
    const auto time = seamless::time_to_reach(offset, motion, radius);
    const bool starts_within = length(offset) <= radius;
    if (mistake("time_to_reach", "misses a start within the radius") && starts_within) return {};
    if (starts_within) return time;

    const double a = dot(motion, motion);
    const double b = 2 * dot(offset, motion);
    const double discriminant = b * b - 4 * a * (dot(offset, offset) - radius * radius);
    const double root = (-b - std::sqrt(discriminant)) / (2 * a);
    if (mistake("time_to_reach", "takes the later root") && time) return -b / a - *time;
    if (mistake("time_to_reach", "allows times past 1") && root > 1) return root;
    if (mistake("time_to_reach", "allows times before 0") && root < 0) return root;
    if (mistake("time_to_reach", "subtracts huge squares")) {
        return root >= 0 && root <= 1 ? std::optional{root} : std::nullopt;
    }
    return time;
}

double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    if (mistake("distance_to_leave", "frees only the centre")) {
        return seamless::distance_to_leave({sphere.centre, 1e-3}, direction, box);
    }
    if (mistake("distance_to_leave", "gives the grown box sharp corners")) {
        const Box grown{box.centre, box.half_size + sphere.radius, box.axes};
        return seamless::distance_to_leave({sphere.centre, 1e-7}, direction, grown);
    }
    if (mistake("distance_to_leave", "starts back from a fixed distance")) {
        const Sphere outside{sphere.centre + 10.0 * direction, sphere.radius};
        return 10 * (1 - sweep_sphere(outside, -10.0 * direction, box).value_or(1));
    }
    if (mistake("distance_to_leave", "sweeps forwards")) {
        return 100 * sweep_sphere(sphere, 100.0 * direction, box).value_or(1);
    }
    return seamless::distance_to_leave(sphere, direction, box);
}

}  // namespace exercise
