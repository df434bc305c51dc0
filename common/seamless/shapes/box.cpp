#include <algorithm>
#include <cmath>
#include <limits>

#include "seamless/shapes/bounds.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "seamless/shapes/turn.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless {

Vec3 turn_about_x(Vec3 v, double angle) {
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {v.x, c * v.y - s * v.z, s * v.y + c * v.z};
}

Vec3 turn_about_y(Vec3 v, double angle) {
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {s * v.z + c * v.x, v.y, c * v.z - s * v.x};
}

// [turn_about_z]
Vec3 turn_about_z(Vec3 v, double angle) {
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {c * v.x - s * v.y, s * v.x + c * v.y, v.z};
}
// [/turn_about_z]

// [axes_from_rot]
static Vec3 turned(Vec3 v, Vec3 rot) {
    v = turn_about_z(v, rot.z);
    v = turn_about_x(v, rot.x);
    return turn_about_y(v, rot.y);
}

Axes axes_from_rot(Vec3 rot) {
    return {turned({1, 0, 0}, rot), turned({0, 1, 0}, rot), turned({0, 0, 1}, rot)};
}
// [/axes_from_rot]

std::array<Face, 6> faces_of(const Box& box) {
    const auto& [x, y, z] = box.axes;
    const Vec3 half = box.half_size;
    return {{{box.centre + half.x * x, x, z, y, {half.z, half.y}},
             {box.centre - half.x * x, -x, z, y, {half.z, half.y}},
             {box.centre + half.y * y, y, x, z, {half.x, half.z}},
             {box.centre - half.y * y, -y, x, z, {half.x, half.z}},
             {box.centre + half.z * z, z, x, y, {half.x, half.y}},
             {box.centre - half.z * z, -z, x, y, {half.x, half.y}}}};
}

std::array<Vec3, 4> corners_of(const Face& face) {
    const Vec3 u = face.half_size.x * face.u;
    const Vec3 v = face.half_size.y * face.v;
    return {face.centre - u - v, face.centre + u - v, face.centre + u + v, face.centre - u + v};
}

// [contact_from_inside]
Contact contact_from_inside(const Sphere& sphere, const Box& box) {
    double nearest = std::numeric_limits<double>::infinity();
    Vec3 normal{0};
    for (const Face& face : faces_of(box)) {
        const double gap = dot(face.centre - sphere.centre, face.normal);
        // Without this, a sphere centred in a floor plate could be sent out underneath.
        const bool wins_tie = gap < nearest + touch_tolerance && face.normal.y > normal.y;
        if (gap < nearest - touch_tolerance || wins_tie) {
            nearest = gap;
            normal = face.normal;
        }
    }
    return {sphere.centre + nearest * normal, normal, nearest + sphere.radius};
}
// [/contact_from_inside]

// [closest_point]
Vec3 closest_point(const Box& box, Vec3 point) {
    const Vec3 local = to_local(box, point);
    const Vec3 clamped = clamp(local, -box.half_size, box.half_size);
    return to_world(box, clamped);
}
// [/closest_point]

// [find_contact]
std::optional<Contact> find_contact(const Sphere& sphere, const Box& box) {
    const Vec3 closest = closest_point(box, sphere.centre);
    const Vec3 offset = sphere.centre - closest;
    const double separation = length(offset);
    if (separation > sphere.radius + touch_tolerance) return std::nullopt;

    // An offset this short is all rounding: it has no direction to make a normal from.
    if (separation < touch_tolerance) return contact_from_inside(sphere, box);

    return Contact{closest, offset / separation, std::max(sphere.radius - separation, 0.0)};
}
// [/find_contact]

// [world_bounds]
Bounds world_bounds(const Box& box) {
    const Vec3 reach = box.half_size.x * abs(box.axes.x) + box.half_size.y * abs(box.axes.y) +
                       box.half_size.z * abs(box.axes.z);
    return {box.centre - reach, box.centre + reach};
}
// [/world_bounds]

// [time_to_reach]
std::optional<double> time_to_reach(Vec3 offset, Vec3 motion, double radius) {
    if (dot(offset, offset) <= radius * radius) return 0.0;
    const double approach = -dot(offset, motion);
    const double speed_squared = dot(motion, motion);
    if (approach <= 0 || speed_squared == 0) return std::nullopt;

    // Go to the nearest pass, and back up. The usual quadratic formula would subtract two huge
    // numbers, and lose a small radius altogether when the path is long.
    const double nearest = approach / speed_squared;
    const Vec3 miss = offset + nearest * motion;
    const double spare = radius * radius - dot(miss, miss);
    if (spare < 0) return std::nullopt;

    const double time = nearest - std::sqrt(spare / speed_squared);
    if (time > 1) return std::nullopt;
    return time > 0 ? time : 0;
}
// [/time_to_reach]

namespace {

// Along each axis: -1 before the box, 0 alongside it, +1 past it. Seen from above:
//
//    -1,+1 |  0,+1 | +1,+1
//    ------+-------+------     One number that is not 0 is a face,
//    -1, 0 |  box  | +1, 0     two are an edge, and three are a corner.
//    ------+-------+------
//    -1,-1 |  0,-1 | +1,-1
glm::ivec3 sides_of(Vec3 local, Vec3 half_size) {
    return glm::ivec3{greaterThan(local, half_size)} - glm::ivec3{lessThan(local, -half_size)};
}

// The sphere and its motion are in the box's frame. Leave out the axes that a face or an edge
// runs along, and it shrinks to a point: one quadratic then serves faces, edges and corners.
std::optional<double> sweep_feature(const Sphere& sphere, Vec3 motion, Vec3 half_size, Vec3 sides) {
    const Vec3 kept = abs(sides);
    const auto time =
        time_to_reach(kept * sphere.centre - sides * half_size, kept * motion, sphere.radius);
    if (!time) return std::nullopt;

    // That took the face or the edge to be endless. Is the sphere alongside the real one?
    const Vec3 centre = sphere.centre + *time * motion;
    for (int axis = 0; axis < 3; ++axis) {
        if (sides[axis] == 0 && std::abs(centre[axis]) > half_size[axis]) return std::nullopt;
    }
    return time;
}

}  // namespace

std::optional<double> sweep_sphere(const Sphere& sphere, Vec3 motion, const Box& box) {
    const Vec3 half = box.half_size;
    const Vec3 from = to_local(box, sphere.centre);
    const Vec3 to = to_local(box, sphere.centre + motion);
    if (!bounds_overlap(path_bounds(from, to, sphere.radius), {-half, half})) return std::nullopt;

    // Only a feature whose region the centre passes through can be the first to be touched.
    const glm::ivec3 low = sides_of(min(from, to), half);
    const glm::ivec3 high = sides_of(max(from, to), half);
    std::optional<double> first;
    for (int x = low.x; x <= high.x; ++x) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                const auto time =
                    sweep_feature({from, sphere.radius}, to - from, half, Vec3{x, y, z});
                if (time && (!first || *time < *first)) first = time;
            }
        }
    }
    return first;
}

}  // namespace seamless
