#include "lessons/warm_ups/nearby.hpp"

#include <algorithm>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

static Feature feature_nearest(const Box& box, Vec3 point) {
    const Vec3 beyond = abs(to_local(box, point)) - box.half_size - touch_tolerance;
    return static_cast<Feature>((beyond.x > 0) + (beyond.y > 0) + (beyond.z > 0));
}

std::optional<SolidContact> deepest_contact(const Nearby& nearby, const Sphere& sphere) {
    std::optional<SolidContact> deepest;
    for (const Box& box : nearby.boxes) {
        const auto contact = find_contact(sphere, box);
        if (contact && (!deepest || contact->depth > deepest->depth)) {
            deepest = {*contact, feature_nearest(box, sphere.centre)};
        }
    }
    return deepest;
}

std::optional<double> first_hit(const Nearby& nearby, const Sphere& sphere, Vec3 motion) {
    std::optional<double> first;
    for (const Box& box : nearby.boxes) {
        const auto time = sweep_sphere(sphere, motion, box);
        if (time && (!first || *time < *first)) first = time;
    }
    return first;
}

double skin_of(const Sphere& sphere) {
    return std::max(1e-7 * sphere.radius, 10 * touch_tolerance);
}

}  // namespace seamless::lessons
