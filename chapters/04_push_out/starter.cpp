// Chapter 4's exercises. Write your answers in exercise.cpp, which `./book check 4` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the shortest move along one axis that takes `mover` right out of `block` and leaves the
// two touching. Distances are in pixels and y points down, so a push of 3 upwards is {0, -3}.
//
// If they are apart, or only touch, return {0, 0}. You can call penetrates(a, b).
// Either rectangle may be the larger. If two ways out are equally short, prefer up, then down,
// then left, then right.
Vec2 smallest_push(RealRect mover, RealRect block) {
    throw NotWritten("smallest_push");
}

// Return the speed, in pixels per second, with which a player must leave the ground for the top
// of its jump to be `height` pixels up. `gravity` is in pixels per second per second, and is
// never negative.
//
// This is a speed and not a velocity, so it is never negative either. A height of zero or less
// needs no jump: return 0.
double jump_speed_for(double height, double gravity) {
    throw NotWritten("jump_speed_for");
}

}  // namespace exercise
