#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"
#include "lessons/swept/platform_parts.hpp"

namespace seamless::lessons {

// [ride]
// What the platforms did to the player in one step.
struct OldRide {
    Vec3 centre{0};   // where they left it
    Vec3 carried{0};  // m/s, by the platform under it
    Vec3 pushed{0};   // m/s, by everything else
    bool crushed = false;
};
// [/ride]

// The moving piece that a grounded sphere stands on, or null.
const Piece* find_carrier(Nearby& nearby, const Sphere& sphere);

// How fast a platform carries this point, over the step that begins at `time`.
Vec3 carrying_velocity(const Piece& carrier, Vec3 point, double time, double dt,
                       const PlatformParts& parts);

// Moves the platforms on from nearby.time by dt, in that many slices. One that is stood on carries
// the sphere, and all others push. A crushed sphere stays at the last place where it had room.
OldRide move_platforms(Nearby& nearby, const Sphere& sphere, bool grounded, double dt, int slices,
                    const PlatformParts& parts);

}  // namespace seamless::lessons
