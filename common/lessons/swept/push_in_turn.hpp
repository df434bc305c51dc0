#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/clearance.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// The plain way to push clear: straight out of the deepest contact, up to `most_pushes` times.
// In a wedge each push undoes most of the last. A plane's offset is the length of its own push.
inline Clearance push_in_turn(Nearby& nearby, const Sphere& sphere, int most_pushes) {
    Clearance clear{sphere.centre};
    for (int push = 0; push < most_pushes; ++push) {
        const auto contact = deepest_contact(nearby, {clear.centre, sphere.radius});
        if (!contact || contact->depth <= 2 * touch_tolerance) break;
        nearby.report.used.add(*contact);
        clear.centre += contact->depth * contact->normal;
        clear.planes.add({contact->normal, contact->depth});
    }
    return clear;
}

}  // namespace seamless::lessons
