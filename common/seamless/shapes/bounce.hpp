#pragma once

// Free discs that bounce off each other, with no friction and no spin.

#include <optional>

#include "seamless/shapes/convex.hpp"

namespace seamless {

// The impulse on `a`; `b` gets the opposite. `normal` has length 1 and points from `b` to `a`.
// `restitution` is from 0 to 1. It is (0, 0) if they are not closing, or if neither can be moved.
Vec2 bounce_impulse(const Disc& a, const Disc& b, Vec2 normal, double restitution);

// If they touch or overlap, pushes them apart, and returns the normal from `b` to `a`.
std::optional<Vec2> part_discs(Disc& a, Disc& b);

// Gives `a` the impulse, and `b` the opposite.
void apply_impulse(Disc& a, Disc& b, Vec2 impulse);

// If they touch or overlap, pushes them apart and bounces them.
void collide_discs(Disc& a, Disc& b, double restitution);

}  // namespace seamless
