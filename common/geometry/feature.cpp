#include "geometry/feature.hpp"

#include <cmath>

#include "geometry/box_frame.hpp"
#include "geometry/inside.hpp"
#include "geometry/tolerance.hpp"

namespace seamless {

// [find_feature_contact]
std::optional<FeatureContact> find_feature_contact(const Sphere& sphere, const Box& box) {
    const Vec3 local = to_local(box, sphere.centre);
    Vec3 beyond = local - clamp(local, -box.half_size, box.half_size);
    const double reach = sphere.radius + touch_tolerance;
    if (dot(beyond, beyond) > reach * reach) return std::nullopt;

    int axes_beyond = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Exactly over a seam, rounding can put the centre just beyond both boxes.
        if (std::abs(beyond[axis]) < touch_tolerance) beyond[axis] = 0;
        if (beyond[axis] != 0) ++axes_beyond;
    }
    if (axes_beyond == 0) return FeatureContact{contact_from_inside(sphere, box), Feature::Inside};

    const double separation = length(beyond);
    const Vec3 normal = direction_to_world(box, beyond / separation);
    return FeatureContact{{sphere.centre - separation * normal, normal, sphere.radius - separation},
                          static_cast<Feature>(axes_beyond)};
}
// [/find_feature_contact]

}  // namespace seamless
