// Chapter 17's warm-ups. Write your answers in exercise.cpp, which `./book check 17` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the part of an upright capsule that is nearest to a convex shape: CapsulePart::Foot, Side
// or Head.
//
// `foot_normal` points to the foot's centre from the shape's nearest point to it, and `head_normal`
// does the same for the head. Both have length 1, and y is up. If the foot is as near as any part,
// answer Foot. Failing that, if the head is, answer Head.
CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal) {
    throw NotWritten("nearest_part");
}

// Return the point of the segment that is nearest to `point`. A segment runs from `segment.from` to
// `segment.to`, and includes both. They may be the same point.
Vec3 closest_on_segment(const Segment& segment, Vec3 point) {
    throw NotWritten("closest_on_segment");
}

// Return whether the head could go straight up by `rise` metres. It starts clear of the solid, but
// may be touching it. A wall that it only brushes on the way is no obstacle, and nor is a ceiling
// that it only touches at the end. `nearby` is the level, whose boxes may be plates with no
// thickness.
//
// first_hit(nearby, sphere, motion) sweeps a sphere, and returns nothing if the way is clear. A
// sphere that is touching already is hit at once, unless its radius is smaller by skin_of(sphere).
bool has_headroom(Nearby& nearby, const Sphere& head, double rise) {
    throw NotWritten("has_headroom");
}

}  // namespace exercise
