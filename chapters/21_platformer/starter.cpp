// Chapter 21's exercises. Write your answers in exercise.cpp, which `./book check 21` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// `mover` keeps `velocity`, in pixels per second, for ever. Return {enter, leave}: the seconds from
// now at which it begins and stops penetrating `polygon`. They may be negative, or infinite. If it
// misses or only touches, return any span whose `enter` is no less than its `leave`.
//
// A ConvexPolygon is a vector of corners, and polygon_of(mover) makes one. axes_to_test(polygon)
// lists the axes. shadow_of(polygon, axis) is a projection: a Shadow, with a `low` and a `high`.
// You also have speed_along(axis, velocity), snapped(gap) and overlap_times(low, high, speed).
// There is no `no_impact` in this file, so use std::numeric_limits<double>::infinity().
TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon) {
    throw NotWritten("sweep_polygon");
}

// This is called once in each step of `dt` seconds. First move the clocks on: since_ground becomes
// 0 if `grounded`, and otherwise grows by dt, and since_press does the same with `pressed`.
//
// Return true if since_ground is then no more than grace.coyote_time, and since_press no more than
// grace.jump_buffer. A jump spends both, so set them to long_ago.
bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt) {
    throw NotWritten("may_jump");
}

// Each range {low, high} in `blocked` is of sideways shifts, in pixels, that some piece is in the
// way of. They are in no order, and may overlap. A range's two ends are not blocked, and nor is a
// shift that `snapped` finds to be at an end.
//
// Return the free shift that is nearest to 0, or of two as near, the negative one. Return
// std::nullopt if that is further from 0 than `reach`.
std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach) {
    throw NotWritten("nudge");
}

}  // namespace exercise
