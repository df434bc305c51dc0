#pragma once

// What chapter 17's exercises are, and what they may use.

#include <algorithm>
#include <cmath>

#include "lessons/warm_ups/capsule_part.hpp"
#include "lessons/warm_ups/nearby.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/sphere_segment.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal);
Vec3 closest_on_segment(const Segment& segment, Vec3 point);
bool has_headroom(Nearby& nearby, const Sphere& head, double rise);

}  // namespace exercise
