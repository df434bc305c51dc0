// Chapter 15's warm-ups. Write your answers in exercise.cpp, which `./book check 15` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// A box has moved, and perhaps rotated, from the pose `before` to the pose `after`. Return where
// this point is now, if it is fixed to the box. It need not be inside the box, or touching it.
//
// The point and the answer are both in the world, in metres. You may use to_local and to_world.
Vec3 carry_point(Vec3 point, const Box& before, const Box& after) {
    throw NotWritten("carry_point");
}

// During this step a platform has pushed the player along at the velocity `push`. The player is
// about to move at its own `velocity` as well. Return the part of the push that the player would
// have made anyway. All three are in m/s.
//
// The answer is `push` times a number from 0 to 1. Only the player's speed in the direction of the
// push counts: none of the push if that is 0 or less, and all of it if that matches or beats the
// push's own speed. On most steps the push is (0, 0, 0), and then so is the answer.
Vec3 head_start(Vec3 velocity, Vec3 push) {
    throw NotWritten("head_start");
}

}  // namespace exercise
