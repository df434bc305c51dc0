#pragma once

#include "lessons/namespace.hpp"
#include "lessons/sphere/body.hpp"

namespace seamless::lessons {

// All that a step of chapters 12 to 17 changes. `Mover{{settings.start}}` is a new player.
// [mover]
struct Mover {
    Body body;              // on a platform, the velocity is relative to the platform
    bool grounded = false;  // the last step ended on walkable ground
    bool wedged = false;    // from chapter 14: held up by steep faces alone, and free to jump
    bool crushed = false;   // from chapter 15: a platform has left no room
    double time = 0;        // from chapter 15: seconds since the start, which poses the platforms

    // What one step of chapter 14 or 15 has to tell the next.
    double climb = 0;    // m/s at which the ground is taking it up, or down if negative
    Vec3 downhill{0};    // the heading in which a steep face is sliding it, or 0
    Vec3 drift{0};       // in the air: the horizontal velocity of the platform that it left
    bool is_new = true;  // it has been put somewhere, and has yet to take a step

    bool crouching = false;  // from chapter 17
};
// [/mover]

}  // namespace seamless::lessons
