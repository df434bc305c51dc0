#include "lessons/swept/ride.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/push_clear.hpp"

namespace seamless::lessons {

// [find_carrier]
const Piece* find_carrier(Nearby& nearby, const Sphere& sphere) {
    const auto below = contact_below(nearby, sphere);
    return below && below->normal.y > 0 && moves(*below->piece) ? below->piece : nullptr;
}
// [/find_carrier]

// [carrying_velocity]
Vec3 carrying_velocity(const Piece& carrier, Vec3 point, double time, double dt,
                       const PlatformParts& parts) {
    const Vec3 next = parts.carry_point(point, pose_at(carrier, time), pose_at(carrier, time + dt));
    return (next - point) / dt;
}
// [/carrying_velocity]

// [move_platforms]
OldRide move_platforms(Nearby& nearby, const Sphere& sphere, bool grounded, double dt, int slices,
                    const PlatformParts& parts) {
    OldRide ride{sphere.centre};
    if (!nearby.has_platforms()) return ride;
    const Piece* carrier = grounded ? find_carrier(nearby, sphere) : nullptr;
    const double start = nearby.time;
    for (int slice = 1; slice <= slices; ++slice) {
        const double before = nearby.time;
        nearby.time = start + dt * slice / slices;
        Vec3 centre = ride.centre;
        if (carrier) {
            centre = parts.carry_point(centre, pose_at(*carrier, before),
                                       pose_at(*carrier, nearby.time));
        }
        const auto clear = push_clear(nearby, {centre, sphere.radius});
        ride.crushed = !clear;
        if (ride.crushed) break;
        ride.carried += (centre - ride.centre) / dt;
        ride.pushed += (clear->centre - centre) / dt;
        ride.centre = clear->centre;
    }
    return ride;
}
// [/move_platforms]

}  // namespace seamless::lessons
