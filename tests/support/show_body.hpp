#pragma once

#include "lessons/sphere/body.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

SHOW_AS(seamless::Body, "{{position {}, velocity {}}}", show(value.position), show(value.velocity));

namespace seamless::lessons {

inline bool near(const Body& a, const Body& b, double tolerance = 1e-9) {
    return seamless::near(a.position, b.position, tolerance) &&
           seamless::near(a.velocity, b.velocity, tolerance);
}

}  // namespace seamless::lessons
