#include "lessons/controller/runner.hpp"

#include <utility>

#include "lessons/sphere/behaviours.hpp"
#include "seamless/walking/walking_velocity.hpp"

// The build gives each after_NN.cpp a namespace of its own.
#define SEAMLESS_DECLARE_CONTROLLER(name)                                    \
    namespace seamless::name {                                               \
    void ride_platforms(const Collider& me, CharacterBody& body, double dt); \
    void move_and_slide(const Collider& me, CharacterBody& body, double dt); \
    constexpr Controller both{ride_platforms, move_and_slide};               \
    }
SEAMLESS_DECLARE_CONTROLLER(controller_after_09)
SEAMLESS_DECLARE_CONTROLLER(controller_after_12)
SEAMLESS_DECLARE_CONTROLLER(controller_after_13)
SEAMLESS_DECLARE_CONTROLLER(controller_after_14)
SEAMLESS_DECLARE_CONTROLLER(controller_after_15)

namespace seamless::lessons {

const Controller& controller_after(int chapter) {
    if (chapter < 12) return controller_after_09::both;
    if (chapter == 12) return controller_after_12::both;
    if (chapter == 13) return controller_after_13::both;
    if (chapter == 14) return controller_after_14::both;
    return chapter < 17 ? controller_after_15::both : library_controller;
}

Runner start_runner(World world, const PlayerSettings& settings) {
    return {std::move(world), actor_from(settings)};
}

void step_runner(Runner& runner, const Controller& core, const PlayerSettings& settings,
                 Input input, double dt) {
    auto& [world, actor, crouching, moved] = runner;
    actor.step_height = settings.step_height;  // a panel may have changed these
    actor.slope_limit = settings.slope_limit;
    const double height = (input.crouch ? 0.6 : 1) * settings.height;

    // [step_runner]
    world.advance(dt);
    if (change_height(actor, world, height)) crouching = input.crouch;
    actor.velocity = walking_velocity(actor, settings, input, dt);
    moved = move_character(actor, world, core);
    // [/step_runner]
    if (has_fallen_out({actor.position}, world.level(), world.time())) actor = actor_from(settings);
}

std::string footing_in_words(const Runner& runner) {
    if (runner.moved.crushed) return "crushed";
    if (runner.actor.wedged) return "wedged";
    return runner.actor.ground ? "on the ground" : "in the air";
}

bool is_written(const Controller& core) {
    World empty;
    Actor actor{.velocity = Vec3{1}};
    empty.advance(0.01);
    move_character(actor, empty, core);
    return actor.position != Vec3{0} || actor.velocity != Vec3{1};
}

}  // namespace seamless::lessons
