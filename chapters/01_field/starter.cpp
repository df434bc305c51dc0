// Chapter 1's exercises. Write your answers in exercise.cpp, which `./book check 1` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the same rectangle, dx pixels further right and dy pixels further down.
//
// Its size must not change. A negative dx is leftwards, and a negative dy is upwards.
Rect shifted(Rect rect, int dx, int dy) {
    throw NotWritten("shifted");
}

// Return how many steps this frame must run, and how much time is left over, as {steps, leftover}.
//
// All times are in seconds. `leftover` is what the frame before could not use, `frame_time` is
// how long it is since that frame, and `dt` is the length of one step. Run as many whole steps
// as fit into leftover and frame_time together; a step that fits exactly is run.
//
// A frame_time above the constant longest_frame counts as longest_frame. The old leftover is
// added after that, in full.
Debt steps_owed(double leftover, double frame_time, double dt) {
    throw NotWritten("steps_owed");
}

}  // namespace exercise
