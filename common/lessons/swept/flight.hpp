#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/tread.hpp"

namespace seamless::lessons {

// [flight]
struct Flight {
    std::optional<Tread> landing{};  // the ground that it met, if any
    double time_left = 0;            // after the landing
    bool wedged = false;             // steep faces stopped the fall
    Vec3 downhill{0};                // the heading in which they are sliding it, or 0
};
// [/flight]

// Moves the walker through the air for `time` seconds, or until it meets ground.
Flight fly(Walker& walker, double time);

}  // namespace seamless::lessons
