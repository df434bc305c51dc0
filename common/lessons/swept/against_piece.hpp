#pragma once

#include <optional>

#include "lessons/swept/capsule_side.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/distance_to_leave.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

// A sphere against one piece, whose pose is `box`, in a level that may be stretched.

std::optional<SolidContact> contact_with(const Nearby& nearby, const Sphere& sphere, const Box& box,
                                         const Piece& piece);

std::optional<double> sweep_against(const Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                    const Box& box, const Part<time_to_reach>& solve);

// How far the sphere must go to leave the box, which it now overlaps.
double distance_out_of(const Nearby& nearby, const Sphere& sphere, Vec3 direction, const Box& box,
                       const Part<distance_to_leave>& leave);

// Of the box's faces, the normal that is nearest to `direction`. It is 0 if the point is not on it.
Vec3 face_towards(Vec3 direction, Vec3 point, const Box& box);

}  // namespace seamless::lessons
