#include "seamless/shapes/sphere_box.hpp"
#include "seamless/walking/race.hpp"
#include "seamless/walking/walking_velocity.hpp"

namespace seamless {

Vec3 walking_velocity(const Actor& actor, const PlayerSettings& settings, Input input, double dt) {
    if (dt <= 0) return actor.velocity;
    const Vec3 wish = settings.max_speed * Vec3{input.x, 0, input.z};
    const double share = dt < settings.inertia ? dt / settings.inertia : 1;
    Vec3 velocity = actor.velocity + share * (wish - actor.velocity);
    // A step goes at the speed of its middle, so that a jump is as high at any rate.
    const bool jumps = input.jump && actor.ground;
    velocity.y = jumps ? settings.jump_speed - settings.gravity * dt / 2
                       : actor.velocity.y - settings.gravity * dt;
    return velocity;
}

Actor actor_from(const PlayerSettings& settings) {
    return {.position = settings.start,
            .radius = settings.radius,
            .height = settings.height,
            .step_height = settings.step_height,
            .slope_limit = settings.slope_limit};
}

const Box* next_target(const Race& race, const Route& route) {
    if (race.finished || !route.goal) return nullptr;
    return race.passed < route.checkpoints.size() ? &route.checkpoints[race.passed] : &*route.goal;
}

void follow_race(Race& race, const Route& route, const Sphere& player, Input input, double dt) {
    const Box* target = next_target(race, route);
    if (!target) return;
    if (race.seconds > 0 || input != Input{}) race.seconds += dt;
    if (!find_contact(player, *target)) return;
    if (race.passed < route.checkpoints.size()) {
        ++race.passed;
    } else {
        race.finished = true;
    }
}

}  // namespace seamless
