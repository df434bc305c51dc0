// Chapter 13's exercises. Write your answers in exercise.cpp, which `./book check 13` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// A point starts at `offset`, and at time t it is at offset + t * motion. Return the first t from
// 0 to 1 at which it is within `radius` of the origin, or std::nullopt if there is none.
//
// Lengths are in metres, and t is a fraction of the motion. Exactly `radius` away counts as
// within, and so does t = 1. A point that starts within gives 0, whichever way it is going.
// The motion may be zero, or millions of times longer than the radius.
std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius) {
    throw NotWritten("time_to_reach");
}

// The sphere overlaps the box. Return how many metres it must travel along `direction`, which
// has length 1, to come out on the far side and be just touching.
//
// The box may be rotated, or a plate with no thickness, and either shape may be huge. The centre
// may be inside the box or outside, and the way out may be through a face, or past an edge or a
// corner.
//
// You may call sweep_sphere(sphere, motion, box). It returns the fraction of the motion at which
// a sphere first touches the box: 0 if it touches already, and std::nullopt if it never does.
double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box) {
    throw NotWritten("distance_to_leave");
}

}  // namespace exercise
