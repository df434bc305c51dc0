#include <cmath>

#include "lessons/swept/nearest_allowed.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

namespace {

// A direction that gains less than this on a plane runs parallel to it. Too low, and rounding
// makes a floor and its ceiling meet far away. Too high, and a narrow wedge has no way out.
constexpr double parallel_tolerance = 1e-12;

// Normals closer together than this are one surface, met twice. Too low, and rounding makes a
// crease out of a flat wall. Too high, and a real, shallow corner is missed.
constexpr double same_normal_tolerance = 1e-7;

// [move_onto]
double shortfall(Vec3 point, const Plane& plane) {
    return plane.offset - dot(plane.normal, point);
}

bool allows(const Plane& plane, Vec3 point) {
    return shortfall(point, plane) <= touch_tolerance;
}

// Moves the point along `direction`, forwards or backwards, until it lies on the plane.
Vec3 move_onto(const Plane& plane, Vec3 point, Vec3 direction) {
    const double gain = dot(direction, plane.normal);
    if (std::abs(gain) < parallel_tolerance) return point;
    return point + direction * (shortfall(point, plane) / gain);
}
// [/move_onto]

}  // namespace

// [nearest_allowed]
// If a plane forbids the best point so far, the new best point lies on that plane. So move onto
// it, then check the earlier planes again without leaving it: face, then crease, then corner.
std::optional<Vec3> nearest_allowed(Vec3 wish, const Planes& planes) {
    Vec3 point = wish;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (allows(planes[i], point)) continue;
        const Vec3 on_face = move_onto(planes[i], wish, planes[i].normal);
        point = on_face;
        for (std::size_t j = 0; j < i; ++j) {
            if (allows(planes[j], point)) continue;
            const Vec3 crease = cross(planes[i].normal, planes[j].normal);
            point = move_onto(planes[j], on_face, cross(crease, planes[i].normal));
            for (std::size_t k = 0; k < j; ++k) {
                if (!allows(planes[k], point)) point = move_onto(planes[k], point, crease);
            }
        }
    }
    for (const Plane& plane : planes) {
        if (!allows(plane, point)) return std::nullopt;
    }
    return point;
}
// [/nearest_allowed]

// [allowed_velocity]
void block_direction(Planes& limits, Vec3 normal) {
    for (const Plane& limit : limits) {
        if (distance(limit.normal, normal) < same_normal_tolerance) return;
    }
    limits.add({normal, 0});
}

Vec3 allowed_velocity(Vec3 wish, const Planes& limits) {
    return nearest_allowed(wish, limits).value_or(Vec3{0});
}
// [/allowed_velocity]

}  // namespace seamless::lessons
