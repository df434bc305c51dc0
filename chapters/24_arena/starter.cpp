// Chapter 24's exercises. Write your answers in exercise.cpp, which `./book check 24` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return {a's move, b's move}, in pixels, along the line between the centres, so that the two
// circles end up just touching. Each takes the share of the depth that the other has of the mass.
//
// If they are apart, or only touching, both moves are (0, 0). If the centres are no further apart
// than touch_tolerance, `a` goes left and `b` goes right.
Pushes separate(Body a, Body b) {
    throw NotWritten("separate");
}

// Both circles keep their velocities. Return the seconds from now at which they begin to overlap,
// or std::nullopt if that is not from 0 to `dt`. A hit at exactly `dt` counts.
//
// If they overlap already, return 0, however they move. A touch that never becomes an overlap is a
// miss.
std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt) {
    throw NotWritten("bullet_hit_time");
}

// Return true if all four hold: the attack's mask has at least one of the target's layers, the
// target is not the attack's owner, its health is more than 0, and it is no longer safe. Its safety
// has ended when `now` is `safe_until` or later.
bool may_hurt(Attack attack, Target target, double now) {
    throw NotWritten("may_hurt");
}

}  // namespace exercise
