#pragma once

#include <optional>

#include "lessons/part.hpp"
#include "lessons/sphere/crossings.hpp"
#include "seamless/shapes/ray_shape.hpp"
#include "seamless/world/world.hpp"

namespace seamless::lessons {

// The functions that a plain ray is made of. Left alone, they are the book's.
struct RayParts {
    Part<seamless::ray_box> ray_box{};
    Part<seamless::ray_triangle> ray_triangle{};
};

struct PlainHit {
    PieceId piece{};
    double fraction = 0;  // of the ray
};

// Chapter 19's first ray, which has no thickness and so can slip through a seam. A rounded piece
// is taken to be a ball.
std::optional<PlainHit> cast_plain_ray(const World& world, const Segment& ray, Filter filter = {},
                                       const RayParts& parts = {});

// From the sensors that were touched before a step, on the way, and now that it is over. With
// nothing `on_the_way`, this is the naive sensor that a fast player misses.
Crossings entered_and_left(const Sensors& before, const Sensors& on_the_way, const Sensors& now);

}  // namespace seamless::lessons
