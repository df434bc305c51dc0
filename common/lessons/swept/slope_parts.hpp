#pragma once

#include <functional>
#include <optional>

#include "lessons/part.hpp"
#include "lessons/swept/is_kerb.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// Whether a surface with this normal is no steeper than `slope_limit` degrees. One exactly at the
// limit is walkable, even if rounding has made its normal's y up to 0.0000001 too small.
bool is_walkable(Vec3 normal, double slope_limit);

// The velocity with the same x and z, and the y that keeps it on a walkable plane.
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal);

// A wall as a walker on this ground meets it: the horizontal vector w for which dot(w, v) equals
// dot(wall_normal, along_ground(v, ground_normal)) for every v. Its length need not be 1.
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal);

// The functions that a step is made of. Left alone, they are the book's.
struct SlopeParts {
    Part<seamless::is_walkable> is_walkable{};
    Part<seamless::along_ground> along_ground{};
    Part<seamless::wall_on_ground> wall_on_ground{};
    Part<seamless::is_kerb> is_kerb{};
};

}  // namespace seamless::lessons
