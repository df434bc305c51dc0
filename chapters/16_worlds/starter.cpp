// Chapter 16's exercises. Write your answers in exercise.cpp, which `./book check 16` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the smallest bounds that hold both a and b. They may be far apart, or one may be inside
// the other.
Bounds enclose(const Bounds& a, const Bounds& b) {
    throw NotWritten("enclose");
}

// Return the axis along which the bounds are longest: 0 for x, 1 for y, 2 for z. Of axes that are
// equally long, return the lowest.
int longest_axis(const Bounds& bounds) {
    throw NotWritten("longest_axis");
}

// Return bounds that hold the piece at every moment. world_bounds(piece.box) holds it at the start.
//
// piece.motion has a velocity (m/s), a period (s) and a spin (rad/s), which may all act at once.
// The piece goes out at that velocity for half the period, then comes back. With a period of 0 it
// never turns back: follow it for 1e9 seconds. If the spin is not 0, it also rotates about the
// upright line through its own centre.
//
// Return the smallest such bounds, with two allowances. A piece that spins may be at any angle at
// any point of its trip. And if it starts rotated or tilted as well, any bounds will do that hold
// it and are no more than twice as wide as they need be.
Bounds travel_bounds(const Piece& piece) {
    throw NotWritten("travel_bounds");
}

}  // namespace exercise
