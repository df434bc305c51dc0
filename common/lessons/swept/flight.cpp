#include <algorithm>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/flight.hpp"
#include "lessons/swept/ground.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "lessons/swept/walker.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

namespace {

// How far a flier goes, in radii, before it forgets what it has met. Too low, and a tight corner
// uses up all of its slides. Too high, and it is stopped in a bend that it fits through.
constexpr double far_behind = 0.01;

// [find_groove]
// Between them, the surfaces push back on a fall as one plane would. If that plane could be walked
// on, they make a groove, and this is its normal.
std::optional<Vec3> find_groove(const Walker& walker, const Planes& surfaces) {
    const Vec3 push = allowed_velocity(-up, surfaces) + up;
    if (length(push) < least_support || !walker.can_walk_on(normalize(push))) return std::nullopt;
    return normalize(push);
}
// [/find_groove]

// [steer_past_walls]
// The horizontal part of the wish, held back by every wall as if it were upright. But a wall that
// leans away from the rise or the fall makes room, and the flier may follow it into that.
Vec3 steer_past_walls(const Walker& walker, Vec3 wish, const Planes& surfaces) {
    Planes limits;
    for (const Plane& surface : surfaces) {
        const Vec3 facing = walker.parts.wall_on_ground(surface.normal, up);
        if (walker.is_ceiling(surface.normal) || length(facing) <= touch_tolerance) continue;
        const double room = std::max(surface.normal.y * wish.y, 0.0);
        limits.add({normalize(facing), -room / length(facing)});
    }
    return allowed_velocity({wish.x, 0, wish.z}, limits);
}
// [/steer_past_walls]

// [steer_in_air]
// Walls first stop the horizontal motion. Only then do the surfaces turn the rise or the fall
// aside. In one go, running at a steep face would carry the player up it.
Vec3 steer_in_air(const Walker& walker, Vec3 wish, const Planes& surfaces) {
    Vec3 velocity = steer_past_walls(walker, wish, surfaces) + wish.y * up;
    const auto y_along = [&](Vec3 normal) { return walker.parts.along_ground(velocity, normal).y; };
    if (const auto groove = find_groove(walker, surfaces)) {
        velocity.y = std::max(velocity.y, std::min(y_along(*groove), 0.0));
    }
    for (const Plane& surface : surfaces) {
        if (!walker.is_ceiling(surface.normal)) continue;
        velocity.y = std::min(velocity.y, y_along(surface.normal));
    }
    Planes limits = surfaces;
    limits.add({-up, -std::max(wish.y, 0.0)});  // no surface may add upward speed
    return allowed_velocity(velocity, limits);
}
// [/steer_in_air]

// [end_of_flight]
// No sweep met ground. But the move may have ended just touching it, or been held up without it.
Flight end_of_flight(Walker& walker, Vec3 wish, const Planes& surfaces) {
    const bool rising = walker.velocity.y > touch_tolerance;
    if (!rising) {
        if (const auto tread = touching_ground(walker, not_climbing)) return {.landing = tread};
    }
    if (wish.y < 0 && find_groove(walker, surfaces)) return {.wedged = true};
    const Vec3 slide = allowed_velocity(rising ? up : -up, surfaces);
    const Vec3 downhill{slide.x, 0, slide.z};
    return {.downhill = length(downhill) > least_support ? normalize(downhill) : Vec3{0}};
}
// [/end_of_flight]

}  // namespace

// [fly]
Flight fly(Walker& walker, double time) {
    const Vec3 wish = walker.velocity;
    Vec3 velocity = wish;
    Planes surfaces;
    for (int slide = 0; slide < most_slides; ++slide) {
        const Vec3 from = walker.sphere.centre;
        const auto bump = advance_sphere(walker.nearby, walker.sphere, velocity * time);
        if (!bump) break;
        time *= 1 - bump->fraction;
        if (const auto tread = find_footing(walker, bump->contact, not_climbing)) {
            return {.landing = tread, .time_left = time};
        }
        // An edge that it met further back may have curved out of the way since.
        if (distance(from, walker.sphere.centre) > far_behind * walker.sphere.radius) surfaces = {};
        block_direction(surfaces, bump->contact.normal);
        velocity = steer_in_air(walker, wish, surfaces);
        // As on the ground, the y that a ceiling chose is not kept. Only gravity speeds up a fall.
        walker.velocity = {velocity.x, std::max(velocity.y, std::min(wish.y, 0.0)), velocity.z};
    }
    return end_of_flight(walker, wish, surfaces);
}
// [/fly]

}  // namespace seamless::lessons
