// Chapter 14's warm-ups. Write your answers in exercise.cpp, which `./book check 14` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return whether a surface with this normal is ground: it faces upwards, and is no steeper than
// slope_limit, which is in degrees. The normal has length 1.
//
// A surface exactly at the limit is ground, even if rounding has left its normal's y as much as
// 0.0000001 too small.
bool is_walkable(Vec3 normal, double slope_limit) {
    throw NotWritten("is_walkable");
}

// Return the velocity, in m/s, that has the same x and z as this one and runs along the ground,
// neither into it nor away from it. The y that it came with does not matter.
//
// ground_normal has length 1, and its y is greater than 0.
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal) {
    throw NotWritten("along_ground");
}

// A walker chooses only x and z. Return the wall as that walker meets it: the vector w, with a y
// of 0, that says how fast any such choice v takes the walker away from the wall. So w.x is
// that speed for a walk of 1 m/s in x, and w.z for one in z. In general, for every v,
//
//     dot(w, v) == dot(wall_normal, along_ground(v, ground_normal))
//
// Both normals have length 1, and ground_normal's y is greater than 0. Do not normalise w: its
// length may be anything, even 0.
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal) {
    throw NotWritten("wall_on_ground");
}

// Step or wall? The player has touched something at `point`, and may climb as far as the height
// `top`, which is a y in metres. Return whether it is a step: no higher than `top`, with ground on
// it. A point exactly at `top` is not too high. You have two functions to call:
//
// drop(target, height) lets a probe fall from that height, straight down onto the point `target`.
// It returns a std::optional<Vec3>: the normal of what the probe lands on, or nothing if the probe
// began inside the solid. A probe cannot fall upwards, so never drop one from below its target.
//
// is_ground(normal) is your is_walkable, with the player's slope limit.
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground) {
    throw NotWritten("is_kerb");
}

}  // namespace exercise
