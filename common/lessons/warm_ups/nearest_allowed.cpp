#include "lessons/warm_ups/nearest_allowed.hpp"

#include <cmath>

namespace seamless::lessons {

static double shortfall(Vec3 point, const Plane& plane) {
    return plane.offset - dot(plane.normal, point);
}

static bool allows(const Plane& plane, Vec3 point) {
    return shortfall(point, plane) <= touch_tolerance;
}

static Vec3 move_onto(const Plane& plane, Vec3 point, Vec3 direction) {
    const double gain = dot(direction, plane.normal);
    if (std::abs(gain) < 1e-12) return point;
    return point + direction * (shortfall(point, plane) / gain);
}

// If a plane forbids the best point so far, the new best point lies on that plane. So move onto
// it, then check the earlier planes again without leaving it: face, then crease, then corner.
std::optional<Vec3> nearest_allowed(Vec3 wanted, const Planes& planes) {
    Vec3 point = wanted;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (allows(planes[i], point)) continue;
        const Vec3 on_face = move_onto(planes[i], wanted, planes[i].normal);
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

}  // namespace seamless::lessons
