// Chapter 12's warm-ups. Write your answers in exercise.cpp, which `./book check 12` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Push the sphere out of the solid, believing only one contact at a time: the deepest. Return
// where its centre ends up, and one Plane for each contact that you believed.
//
// deepest_contact(nearby, sphere) finds that contact, if there is any. One whose depth is at most
// 2 * touch_tolerance is only touching, and needs no push.
//
// Each Plane has its contact's normal, and limits the whole push, measured from sphere.centre.
// nearest_allowed(Vec3{0}, planes) is then the shortest push that satisfies them all.
//
// Return std::nullopt if the contact's feature is Feature::Inside, if no push satisfies the
// planes, if the push is longer than the radius, or if you need another plane and the list is
// full().
std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere) {
    throw NotWritten("push_clear");
}

// Return the fewest equal parts that a move of `distance` metres can be split into, so that none
// is longer than half of `radius`. Never return less than 1, or more than 64, even for a move with
// more half-radii in it than an int can count.
//
// A move of exactly three half-radii needs three parts. So does one that is longer than that by
// less than a millionth of a half-radius: rounding must not decide the count.
int count_substeps(double distance, double radius) {
    throw NotWritten("count_substeps");
}

// Contacts have changed a velocity from `before` to `after`, both in m/s with y up. Return
// `after`, less any upward speed that they added. Leave x and z as they are.
//
// Contacts may slow or stop a fall, slow or stop a rise, and send the player downwards. They may
// not start a rise, or make one faster than it was.
Vec3 without_launch(Vec3 before, Vec3 after) {
    throw NotWritten("without_launch");
}

}  // namespace exercise
