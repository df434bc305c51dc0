#include "lessons/swept/push_clear.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [push_clear]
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
// [/push_clear]

}  // namespace seamless::lessons
