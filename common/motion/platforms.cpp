#include "motion/platforms.hpp"

#include "motion/escape.hpp"
#include "motion/ride.hpp"
#include "motion/substeps.hpp"
#include "motion/walk_or_fly.hpp"

namespace seamless {

namespace {

// [board]
// From now on the player's velocity is measured against the platform that it has landed on.
// Otherwise each hop on a shuttle would add the shuttle's speed again.
void board(Body& body, Nearby& nearby, double radius, double dt, const PlatformParts& parts) {
    const Piece* carrier = find_carrier(nearby, {body.position, radius});
    if (!carrier) return;
    const Vec3 next = parts.carry_point(body.position, pose_at(*carrier, nearby.time),
                                        pose_at(*carrier, nearby.time + dt));
    body.velocity -= (next - body.position) / dt;
    body.velocity.y = 0;
}
// [/board]

// [move_among_platforms]
// The platforms move first. Then they hold still while chapter 14 moves the player.
void move_among_platforms(Mover& mover, bool was_grounded, Nearby& nearby, const Level& level,
                          const PlayerSettings& settings, double dt, const PlatformParts& parts) {
    Body& body = mover.body;
    const Sphere sphere{body.position, settings.radius};
    const Piece* carrier = was_grounded ? find_carrier(nearby, sphere) : nullptr;
    const int slices = count_substeps(level.top_speed() * dt, settings.radius);
    const Ride ride = move_platforms(nearby, sphere, carrier, dt, slices, parts);
    body.position = ride.centre;
    if (ride.crushed) {
        mover = {.body = {ride.centre}, .crushed = true, .time = mover.time};
        return;
    }
    mover.crushed = false;

    // A lift that follows a jumper must not add its push to the jump.
    const Vec3 made_already = parts.head_start(body.velocity, ride.pushed);
    body.velocity -= made_already;
    walk_or_fly(mover, nearby, settings, dt);
    body.velocity += made_already;

    if (mover.grounded) body.velocity.y = 0;
    if (was_grounded && !mover.grounded) body.velocity += ride.carried;
    if (!was_grounded && mover.grounded) board(body, nearby, settings.radius, dt, parts);
}
// [/move_among_platforms]

}  // namespace

// [step_platforms]
StepReport step_platforms(Mover& mover, const Level& level, const PlayerSettings& settings,
                          Input input, double dt, const PlatformParts& parts) {
    const bool was_grounded = mover.grounded;
    drive(mover, settings, input, dt);

    StepReport report;
    Nearby nearby(level, expected_bounds(mover.body, settings.radius, dt), report);
    nearby.time = mover.time;
    // Escaping would take a crushed player out through the floor.
    if (!mover.crushed) {
        mover.body.position = escape_solid(nearby, {mover.body.position, settings.radius});
    }
    move_among_platforms(mover, was_grounded, nearby, level, settings, dt, parts);

    mover.time += dt;
    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_platforms]

}  // namespace seamless
