#include "exercise.hpp"

namespace exercise {

// Only the deepest contact is believed. Once the sphere is out of the floor, the buried edge
// beside it is out of reach, so asking again finds real surfaces and no others.
std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere) {
    Clearance clear{sphere.centre};
    while (true) {  // each turn adds a plane, and there is room for only a few
        const auto contact = deepest_contact(nearby, {clear.centre, sphere.radius});
        if (!contact || contact->depth <= 2 * touch_tolerance) return clear;
        if (contact->feature == Feature::Inside || clear.planes.full()) return std::nullopt;

        nearby.report.used.add(*contact);
        const double already = dot(contact->normal, clear.centre - sphere.centre);
        clear.planes.add({contact->normal, already + contact->depth});
        // All the planes at once: one at a time, the two walls of a corner undo each other.
        const auto push = nearest_allowed(Vec3{0}, clear.planes);
        // A longer push could carry the centre through a thin wall.
        if (!push || length(*push) > sphere.radius) return std::nullopt;
        clear.centre = sphere.centre + *push;
    }
}

int count_substeps(double distance, double radius) {
    // Too few, and fast players pass through walls. Too many, and one step can stall a frame.
    constexpr double most_substeps = 64;
    // Without it, rounding chooses the count at round speeds, and a cut can change the choice.
    constexpr double leeway = 1e-6;
    const double needed = std::ceil(distance / (radius / 2) - leeway);
    return static_cast<int>(std::clamp(needed, 1.0, most_substeps));
}

Vec3 without_launch(Vec3 before, Vec3 after) {
    after.y = std::min(after.y, std::max(before.y, 0.0));
    return after;
}

}  // namespace exercise
