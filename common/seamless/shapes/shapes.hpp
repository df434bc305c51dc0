#pragma once

#include "seamless/shapes/vector.hpp"

namespace seamless {

// [sphere]
struct Sphere {
    Vec3 centre{0};
    double radius = 0;
};
// [/sphere]

// [box]
// Where a box's own x, y and z point in the world. Each has length 1.
struct Axes {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
};

// A box that may be rotated any way. A half size of 0 makes it a plate with no thickness.
struct Box {
    Vec3 centre{0};
    Vec3 half_size{0};  // from the centre to a face, along each of its own axes
    Axes axes{};
};
// [/box]

// [bounds]
// A box along the world's axes, given by its two extreme corners.
struct Bounds {
    Vec3 low{0};
    Vec3 high{0};
};
// [/bounds]

// [contact]
// Where a sphere meets a box, and the shortest way to part them.
struct Contact {
    Vec3 point{0};     // on the box's surface
    Vec3 normal{0};    // length 1, pointing out of the box
    double depth = 0;  // how far the sphere must move along the normal to be just touching
};
// [/contact]

// The straight line between two points, which may be the same point.
struct Segment {
    Vec3 from{0};
    Vec3 to{0};
};

// [triangle]
// A plate with three corners. It is solid from both sides, so their order does not matter.
struct Triangle {
    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};
};
// [/triangle]

// All that a sphere passes through if it is raised by `stretch`. Its centre draws the spine.
struct Capsule {
    Sphere foot;
    double stretch = 0;  // metres: the capsule's height, less twice its radius

    Sphere head() const { return {foot.centre + stretch * up, foot.radius}; }
};

// The capsule with this middle. If it is no taller than it is wide, it is a sphere.
inline Capsule capsule_at(Vec3 middle, double radius, double height) {
    const double stretch = height > 2 * radius ? height - 2 * radius : 0;
    return {{middle - stretch / 2 * up, radius}, stretch};
}

}  // namespace seamless
