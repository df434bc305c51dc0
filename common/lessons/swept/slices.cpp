#include <algorithm>

#include "lessons/swept/against_piece.hpp"
#include "lessons/swept/slices.hpp"
#include "lessons/swept/substeps.hpp"
#include "seamless/world/index.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// In radii. Too low, and rounding decides whether the platform underfoot counts. Too high, and
// every step searches the index twice.
constexpr double just_touching = 1.003;

// [reaches]
// Whether the piece touches the sphere at the start of the step, or at the end of any slice.
static bool reaches(const Nearby& nearby, const Piece& piece, const Sphere& sphere, double dt,
                    int slices) {
    for (int slice = 0; slice <= slices; ++slice) {
        const Box box = pose_at(piece, nearby.time + dt * slice / slices);
        if (contact_with(nearby, sphere, box, piece)) return true;
    }
    return false;
}
// [/reaches]

// [passing_speed]
// A piece that tips may pass a capsule's head faster than its foot.
static double passing_speed(const Nearby& nearby, const Piece& piece, const Box& box,
                            const Sphere& sphere) {
    return std::max(speed_at(piece, box, sphere.centre),
                    speed_at(piece, box, sphere.centre + nearby.stretch * up));
}
// [/passing_speed]

// [count_slices]
int count_slices(Nearby& nearby, const Sphere& sphere, double dt) {
    int slices = 1;
    // One fast platform may take the sphere within reach of a faster one, so look again.
    for (int known = 0; nearby.has_platforms() && known < slices;) {
        known = slices;
        const Sphere reach{sphere.centre, sphere.radius * (just_touching + (known - 1) / 2.0)};
        nearby.for_each(reach, [&](const Box& box, const Piece& piece) {
            if (!moves(piece)) return;
            const double speed = passing_speed(nearby, piece, box, sphere);
            const int needed = count_substeps(speed * dt, sphere.radius);
            if (needed > slices && reaches(nearby, piece, reach, dt, needed)) slices = needed;
        });
    }
    return slices;
}
// [/count_slices]

}  // namespace seamless::lessons
