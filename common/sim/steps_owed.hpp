#pragma once

#include "sim/clock.hpp"

namespace seamless {

// The whole steps of dt that fit into the last frame's leftover plus this frame's time, and
// what is left over after them. All in seconds.
Debt steps_owed(double leftover, double frame_time, double dt);

}  // namespace seamless
