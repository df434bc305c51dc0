#pragma once

#include <optional>
#include <span>

#include "seamless/shapes/shapes.hpp"

namespace seamless {

// The point of the segment that is nearest to `point`.
Vec3 closest_on_segment(const Segment& segment, Vec3 point);

// The fraction of `motion` after which the sphere first touches any of the segments, if it does.
std::optional<double> sweep_segments(const Sphere& sphere, Vec3 motion,
                                     std::span<const Segment> segments);

}  // namespace seamless
