#pragma once

#include <optional>

#include "lessons/rectangles/impact.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

SHOW_AS(seamless::Impact, "{{time {:.9g}, normal {}}}", value.time + 0.0, show(value.normal));

namespace seamless::lessons {

// A time of 0 must be exact: it is how the sweep knows that the player has arrived.
inline bool near(const std::optional<Impact>& a, const std::optional<Impact>& b,
                 double tolerance = 1e-9) {
    if (!a || !b) return !a && !b;
    return seamless::near(a->time, b->time, b->time == 0 ? 0 : tolerance) && a->normal == b->normal;
}

}  // namespace seamless::lessons
