#include <algorithm>

#include "lessons/swept/escape.hpp"
#include "lessons/swept/move_character.hpp"
#include "lessons/swept/push_clear.hpp"
#include "lessons/swept/ride.hpp"
#include "lessons/swept/set_off.hpp"
#include "lessons/swept/slices.hpp"
#include "lessons/swept/walk_or_fly.hpp"
#include "lessons/swept/walker.hpp"

namespace seamless::lessons {

namespace {

// [board]
// From now on the player's velocity is measured against the platform that it has landed on.
// Otherwise each hop on a shuttle would add the shuttle's speed again.
void board(Body& body, Nearby& nearby, double radius, double dt, const PlatformParts& parts) {
    const Piece* carrier = find_carrier(nearby, {body.position, radius});
    if (!carrier) return;
    body.velocity -= carrying_velocity(*carrier, body.position, nearby.time, dt, parts);
    body.velocity.y = 0;
}
// [/board]

// [knock_down]
// A ceiling that comes down on a flier sends it off at its own speed. If it only pushed, the flier
// would cling to it until gravity had caught up.
void knock_down(Body& body, Nearby& nearby, const PlayerSettings& settings, double dt,
                const PlatformParts& parts) {
    if (!nearby.has_platforms()) return;
    const Sphere a_hair_higher{body.position + 1e-3 * settings.radius * up, settings.radius};
    const auto above = deepest_contact(nearby, a_hair_higher);
    if (!above || !moves(*above->piece)) return;
    if (!is_walkable(-above->normal, settings.slope_limit)) return;  // it is a wall
    const Vec3 crown = above->point + above->rise * up;
    const Vec3 ceiling = carrying_velocity(*above->piece, crown, nearby.time, dt, parts);
    body.velocity.y = std::min(body.velocity.y, dot(ceiling, above->normal) / above->normal.y);
}
// [/knock_down]

// [move_after_ride]
// The platforms have moved. Now they hold still, while the player walks or flies.
void move_after_ride(Mover& mover, const OldRide& ride, bool was_grounded, Nearby& nearby,
                     const PlayerSettings& settings, double dt, const PlatformParts& parts) {
    Body& body = mover.body;
    // A lift that follows a jumper must not add its push to the jump.
    const Vec3 made_already = parts.head_start(body.velocity, ride.pushed);
    body.velocity -= made_already;
    walk_or_fly(mover, nearby, settings, dt);
    body.velocity += made_already;

    if (mover.grounded) body.velocity.y = 0;
    if (was_grounded && !mover.grounded) {
        body.velocity += ride.carried;
        mover.drift = {ride.carried.x, 0, ride.carried.z};
    }
    if (!was_grounded && mover.grounded) board(body, nearby, settings.radius, dt, parts);
    if (!mover.grounded) knock_down(body, nearby, settings, dt, parts);
    if (mover.grounded || mover.wedged) mover.drift = Vec3{0};
}
// [/move_after_ride]

}  // namespace

// [move_character]
void move_character(Mover& mover, Vec3 wish, Nearby& nearby, const PlayerSettings& settings,
                    double dt, const PlatformParts& parts) {
    // A player may be put on a platform, with no step before to say so.
    const bool was_grounded = mover.grounded || mover.is_new;
    mover.is_new = false;
    // [drift]
    mover.body.velocity -= mover.drift;
    set_off(mover, wish);
    mover.body.velocity += mover.drift;
    // [/drift]

    nearby.time = mover.time;
    Sphere sphere{mover.body.position, settings.radius};
    // Starting inside the solid is not being crushed. But a crushed player must not escape: the
    // nearest way out is often through the floor.
    if (nearby.has_platforms() && !mover.crushed) sphere.centre = escape_solid(nearby, sphere);

    const bool riding = was_grounded && !mover.crushed;
    const int slices = count_slices(nearby, sphere, dt);
    const OldRide ride = move_platforms(nearby, sphere, riding, dt, slices, parts);
    mover.time += dt;
    nearby.time = mover.time;
    mover.body.position = sphere.centre = ride.centre;
    // A press that has stopped is no longer a platform, but it still leaves no room.
    mover.crushed = ride.crushed || (mover.crushed && !push_clear(nearby, sphere));
    if (mover.crushed) {
        mover.body.velocity = mover.drift = Vec3{0};
    } else {
        move_after_ride(mover, ride, was_grounded, nearby, settings, dt, parts);
    }
}
// [/move_character]

}  // namespace seamless::lessons
