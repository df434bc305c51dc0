#include "runner.hpp"

#include "lessons/sphere/behaviours.hpp"
#include "seamless/walking/walking_velocity.hpp"

namespace seamless {

void step_runner(Runner& runner, const PlayerSettings& settings, Input input, double dt) {
    auto& [world, actor, crouching, crushed] = runner;
    world.advance(dt);
    const double height = (input.crouch ? 0.6 : 1) * settings.height;
    if (change_height(actor, world, height)) crouching = input.crouch;
    actor.velocity = walking_velocity(actor, settings, input, dt);
    crushed = move_character(actor, world).crushed;
    if (has_fallen_out({actor.position}, world.level(), world.time())) actor = actor_from(settings);
}

std::string footing_in_words(const Runner& runner) {
    return runner.crushed ? "crushed" : runner.actor.ground ? "on the ground" : "in the air";
}

}  // namespace seamless
