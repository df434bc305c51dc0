// Chapter 5's exercises. Write your answers in exercise.cpp, which `./book check 5` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// `mover` keeps `velocity`, in pixels per second, for ever. Return the time in seconds at which it
// begins to penetrate `block`, and the normal of the edge that it hits: {0, -1} for the block's
// top, {-1, 0} for its left side, and so on. Touching now and moving inwards is time 0.
//
// Return std::nullopt if it misses, only ever touches (along an edge or at a corner), or is inside
// already. If it goes in exactly corner to corner, the normal is the vertical one.
// Name the type when you return an impact, as in Impact{0.4, {0, -1}}.
//
// Start from overlap_times_x(mover, velocity, block) and overlap_times_y, which each return
// {enter, leave}. They deal with a speed of zero, and with edges that differ only by rounding.
std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block) {
    throw NotWritten("time_of_impact");
}

// Return `velocity` without the part of it that goes into an edge. `normal` points out of that
// edge, and is one of {0, -1}, {0, 1}, {-1, 0} and {1, 0}.
//
// Movement along the edge is kept as it is, and so is movement away from the edge.
Vec2 slide(Vec2 velocity, Vec2 normal) {
    throw NotWritten("slide");
}

// Like time_of_impact, for a one-way block: a plank that you can stand on, but that you can jump
// up through and walk through from either side.
//
// Only coming down on to its top is an impact, and corner to corner counts as that. A mover that
// is partway through falls back. You can call your own time_of_impact.
std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block) {
    throw NotWritten("one_way_impact");
}

}  // namespace exercise
