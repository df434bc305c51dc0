#include "indoor_camera.hpp"

#include <algorithm>

#include "seamless/world/queries.hpp"

namespace seamless {

Camera IndoorCamera::place(Camera wanted, const Sphere& head, const World& world, double seconds) {
    const auto clear_share = [&](Vec3 from, Vec3 to, double radius) {
        const auto hit = from == to ? std::nullopt : cast_sphere(world, {from, radius}, to);
        return hit ? hit->distance / distance(from, to) : 1;
    };
    // The target lags behind the head, and so can be round a corner from it.
    wanted.target =
        mix(head.centre, wanted.target, clear_share(head.centre, wanted.target, 0.8 * head.radius));
    const double clear = clear_share(wanted.target, eye_of(wanted), 0.7 * head.radius);
    share_ = std::min(clear, share_ + 1.5 * seconds);
    wanted.distance = std::max(share_ * wanted.distance, 0.1 * head.radius);
    return wanted;
}

}  // namespace seamless
