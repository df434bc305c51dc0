#pragma once

namespace seamless {

// [debt]
// What the simulation owes the clock on the wall.
struct Debt {
    int steps = 0;        // to be run now
    double leftover = 0;  // seconds, less than one step, carried to the next frame
};

// A frame longer than this, in seconds, counts as this long. Too high, and the game leaps ahead
// after a pause. Too low, and a slow machine plays in slow motion.
inline constexpr double longest_frame = 0.1;
// [/debt]

}  // namespace seamless
