#include <algorithm>
#include <limits>

#include "lessons/swept/against_piece.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/escape.hpp"
#include "lessons/swept/first_hit.hpp"
#include "lessons/swept/push_clear.hpp"
#include "lessons/swept/unstretched.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

namespace {

// The most boxes, one behind another, that a way out may pass through. Too low, and a finely cut
// solid has no way out. Too high, and looking for one stalls a frame.
constexpr int most_layers = 1000;

// How far to look along a gap, in half radii. Too low, and a player under a wide, low roof stays
// there. Too high, and one who has no way out stalls every frame.
constexpr int most_hops = 100;

// A way out must be shorter by this many metres to replace an earlier one. Too low, and rounding
// chooses between the top and the bottom of a plate. Too high, and the way is not the nearest.
constexpr double shorter_by = 1e-7;

struct WayOut {
    Vec3 centre{0};
    double distance = std::numeric_limits<double>::infinity();
};

// Whether the point in the very middle of the player is in the solid, or would enter it.
bool middle_meets_solid(Nearby& nearby, const Sphere& sphere, Vec3 motion) {
    const Vec3 middle = sphere.centre + nearby.stretch / 2 * up;
    const Unstretched as_it_is(nearby);
    return first_hit(nearby, {middle, touch_tolerance}, motion).has_value();
}

// [find_way_out]
// Goes along `direction`, leaving box after box, until the sphere overlaps none. A buried face
// is no way out: the next box begins there.
std::optional<WayOut> find_way_out(Nearby& nearby, const Sphere& sphere, Vec3 direction,
                                   double limit, const Part<distance_to_leave>& leave) {
    double distance = 0;
    for (int layer = 0; layer < most_layers && distance < limit; ++layer) {
        const Sphere here{sphere.centre + distance * direction, sphere.radius};
        double further = 0;
        nearby.for_each(here, [&](const Box& box, const Piece& piece) {
            const auto contact = contact_with(nearby, here, box, piece);
            if (!contact || contact->depth <= touch_tolerance) return;
            further = std::max(further, distance_out_of(nearby, here, direction, box, leave));
        });
        if (further == 0) return WayOut{here.centre, distance};
        distance += further;
    }
    return std::nullopt;
}
// [/find_way_out]

// [try_way_out]
// If the direction comes out at a slant, straight out through that same face is shorter still.
void try_way_out(WayOut& best, Nearby& nearby, const Sphere& sphere, Vec3 direction,
                 const Part<distance_to_leave>& leave) {
    // No face is more than 28° from one of the 26 directions, and 1 / cos 28° is under 1.2.
    const auto slanted = find_way_out(nearby, sphere, direction, 1.2 * best.distance, leave);
    if (!slanted) return;
    if (slanted->distance < best.distance - shorter_by) best = *slanted;

    const auto surface = deepest_contact(nearby, {slanted->centre, sphere.radius + shorter_by});
    if (!surface) return;
    const auto straight = find_way_out(nearby, sphere, surface->normal, best.distance, leave);
    if (straight && straight->distance < best.distance - shorter_by) best = *straight;
}
// [/try_way_out]

// [try_along_gap]
// For a sphere that is too big for the gap that its centre is in. The centre must stay in the open:
// the nearest free place of all is often under the floor.
void try_along_gap(WayOut& best, Nearby& nearby, Sphere sphere, Vec3 direction) {
    const double hop = sphere.radius / 2;
    for (int hops = 1; hops <= most_hops && hops * hop < best.distance - shorter_by; ++hops) {
        if (middle_meets_solid(nearby, sphere, hop * direction)) return;
        sphere.centre += hop * direction;
        if (const auto clear = push_clear(nearby, sphere)) best = {clear->centre, hops * hop};
    }
}
// [/try_along_gap]

}  // namespace

// [escape_solid]
Vec3 escape_solid(Nearby& nearby, const Sphere& sphere, const Part<distance_to_leave>& leave) {
    if (const auto clear = push_clear(nearby, sphere)) return clear->centre;

    const bool buried = middle_meets_solid(nearby, sphere, Vec3{0});
    WayOut best{sphere.centre};
    for (const double y : {1, 0, -1}) {
        for (const double x : {0, 1, -1}) {
            for (const double z : {0, 1, -1}) {
                if (x == 0 && y == 0 && z == 0) continue;
                const Vec3 direction = normalize(Vec3{x, y, z});
                if (buried) {
                    try_way_out(best, nearby, sphere, direction, leave);
                } else {
                    try_along_gap(best, nearby, sphere, direction);
                }
            }
        }
    }
    return best.centre;
}
// [/escape_solid]

}  // namespace seamless::lessons
