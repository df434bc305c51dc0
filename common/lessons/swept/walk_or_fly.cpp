#include <algorithm>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/escape.hpp"
#include "lessons/swept/flight.hpp"
#include "lessons/swept/ground.hpp"
#include "lessons/swept/ledge.hpp"
#include "lessons/swept/substeps.hpp"
#include "lessons/swept/walk_or_fly.hpp"
#include "lessons/swept/walker.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

namespace {

// [regain_ground]
// Gets clear of the solid, and finds the ground that the walker touches or was last on.
std::optional<Tread> regain_ground(Walker& walker, bool grounded) {
    // The usual case: one search shows both that it overlaps nothing and what it stands on.
    if (walker.velocity.y <= 0) {
        if (const auto tread = touching_ground(walker, not_climbing)) return tread;
    }
    walker.sphere.centre = escape_solid(walker.nearby, walker.sphere);
    if (!grounded) return std::nullopt;

    // If it rests on an edge, that edge is low enough: it was a step ago.
    const auto below = contact_below(walker.nearby, walker.sphere);
    const double climbed = below ? below->point.y : not_climbing;
    return drop_to_ground(walker, walker.settings.step_height, climbed);
}
// [/regain_ground]

// [walk_on]
// Returns whether it ends on the ground. Short strides follow the ground closely: one long one
// would sail on from the top of a ramp, over whatever stands behind it.
bool walk_on(Walker& walker, Tread tread, double time) {
    const Vec3 wish{walker.velocity.x, 0, walker.velocity.z};
    const int count = count_substeps(length(wish) * time, walker.sphere.radius);
    for (int done = 1; done <= count; ++done) {
        walker.velocity = wish;  // what the last stride left would bounce round a wide corner
        const auto next = stride_or_fall(walker, tread, time / count);
        if (!next) {
            fly(walker, time * (count - done) / count);  // the next step will see to any landing
            return false;
        }
        tread = *next;
    }
    return true;
}
// [/walk_on]

// [brush_past]
// Meeting a kerb or a slope on the way up does not end a jump. The ground may lift the jumper, but
// it must not hold it down.
void brush_past(Walker& walker, const Tread& tread, double time) {
    const double rise = walker.velocity.y;
    const double unaided_y = walker.sphere.centre.y + rise * time;
    walk_on(walker, tread, time);
    const double lost = unaided_y - walker.sphere.centre.y;
    if (lost > 0) advance_sphere(walker.nearby, walker.sphere, lost * up);
    walker.velocity.y = rise;
}
// [/brush_past]

}  // namespace

// [walk_or_fly]
void walk_or_fly(Mover& mover, Nearby& nearby, const PlayerSettings& settings, double dt,
                 const SlopeParts& parts) {
    const Sphere sphere{mover.body.position, settings.radius};
    Walker walker{sphere, mover.body.velocity, nearby, settings, parts, mover.climb};
    // On the ground, y was 0 before gravity ran.
    if (mover.grounded && dt > 0) walker.gravity = std::max(-walker.velocity.y, 0.0) / dt;
    Flight flight{.landing = regain_ground(walker, mover.grounded), .time_left = dt};
    if (!flight.landing) flight = fly(walker, dt);
    // A faller that only clips an edge goes on falling.
    if (!mover.grounded) walker.climb = std::min(walker.velocity.y, 0.0);

    mover.grounded = false;
    if (flight.landing && walker.velocity.y > touch_tolerance) {
        brush_past(walker, *flight.landing, flight.time_left);
    } else if (flight.landing) {
        mover.grounded = walk_on(walker, *flight.landing, flight.time_left);
    }
    mover.body = {walker.sphere.centre, walker.velocity};
    mover.wedged = flight.wedged;
    mover.downhill = flight.downhill;
    mover.climb = mover.grounded ? walker.climb : 0;
}
// [/walk_or_fly]

}  // namespace seamless::lessons
