#include "exercise.hpp"

namespace exercise {

std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere) {
    Clearance result{sphere.centre};
    while (const auto contact = deepest_contact(nearby, {result.centre, sphere.radius})) {
        if (contact->depth <= 2 * touch_tolerance) break;
        if (contact->feature == Feature::Inside || result.planes.full()) return std::nullopt;
        nearby.report.used.add(*contact);
        result.planes.add({contact->normal,
                           contact->depth + dot(result.centre - sphere.centre, contact->normal)});
        const auto push = nearest_allowed(Vec3{0}, result.planes);
        if (!push || length(*push) > sphere.radius) return std::nullopt;
        result.centre = sphere.centre + *push;
    }
    return result;
}

int count_substeps(double distance, double radius) {
    return static_cast<int>(std::clamp(std::ceil(2 * distance / radius - 1e-6), 1.0, 64.0));
}

Vec3 without_launch(Vec3 before, Vec3 after) {
    return {after.x, std::min(after.y, std::max(before.y, 0.0)), after.z};
}

}  // namespace exercise
