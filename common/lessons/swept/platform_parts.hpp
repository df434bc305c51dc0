#pragma once

#include "lessons/namespace.hpp"
#include "lessons/part.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless::lessons {

// Where a point ends up if it is fixed to a box that moves from one pose to another.
Vec3 carry_point(Vec3 point, const Box& before, const Box& after);

// A platform has pushed the player at the velocity `push`. This is the part of that push that the
// player's own velocity would have made anyway: along the push, never against it, never more.
Vec3 head_start(Vec3 velocity, Vec3 push);

// The functions that a step is made of. Left alone, they are the book's.
struct PlatformParts {
    Part<seamless::carry_point> carry_point{};
    Part<seamless::head_start> head_start{};
};

}  // namespace seamless::lessons
