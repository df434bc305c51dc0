#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/few.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// What a step did, for a panel to show. No controller reads it. The lists keep their first items.
struct StepReport {
    Few<Contact, 6> used;       // contacts that pushed the sphere, or that it stood on
    Few<Contact, 6> discarded;  // overlaps that lost to a deeper one
    Few<Vec3, 6> hits;          // the sphere's centre, wherever a sweep stopped it
    int iterations = 0;         // searches for the deepest contact
    int sweeps = 0;             // searches for the first hit
    int box_tests = 0;          // of a sphere against a box
    int bounds_tests = 0;       // of bounds against bounds, to find what is near
};

}  // namespace seamless::lessons
