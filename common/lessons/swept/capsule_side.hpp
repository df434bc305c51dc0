#pragma once

#include <optional>

#include "lessons/part.hpp"
#include "lessons/swept/few.hpp"
#include "lessons/swept/shape_contact.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/sphere_segment.hpp"

namespace seamless::lessons {

enum class CapsulePart { Foot, Side, Head };

// Which part of a capsule is nearest to a convex shape. The normals point from the shape to the
// centres of the foot and of the head. If the foot is as near as any, the answer is the foot, and
// failing that the head.
CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal);

struct SegmentContact : ShapeContact {
    std::size_t index = 0;
};

// How the sphere meets the nearest of one or more segments, however far off that is.
SegmentContact nearest_segment(const Sphere& sphere, std::span<const Segment> segments,
                               const Part<closest_on_segment>& closest = {});

// The functions that a capsule is met with. Left alone, they are the book's.
struct ShapeParts {
    Part<seamless::closest_on_segment> closest_on_segment{};
    Part<seamless::nearest_part> nearest_part{};
};

// Each answers as if it were the capsule's foot against the same box stretched downwards.

// How they meet, or nothing if they are apart. If the spine is in the box, the feature is Inside.
std::optional<ShapeContact> stretched_contact(const Capsule& capsule, const Box& box,
                                              const ShapeParts& parts = {});

// The fraction of `motion`, from 0 to 1, after which they first touch, if they do.
std::optional<double> stretched_sweep(const Capsule& capsule, Vec3 motion, const Box& box,
                                      const ShapeParts& parts = {});

}  // namespace seamless::lessons
