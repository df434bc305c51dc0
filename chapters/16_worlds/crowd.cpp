#include "crowd.hpp"

#include <cmath>

#include "seamless/shapes/turn.hpp"
#include "seamless/walking/walking_velocity.hpp"

using namespace seamless;

namespace {

// A sunflower turns by this much from each seed to the next, and no two end up in line.
constexpr double golden_angle = 2.399963;

Input wander(int member, int step, double dt) {
    const double heading = golden_angle * member + std::sin(member) * step * dt;
    return {0.5 * std::sin(heading), 0.5 * std::cos(heading), (step + 37 * member) % 200 == 0};
}

}  // namespace

Crowd gather_crowd(int count, const World& world, Vec3 place, const PlayerSettings& settings) {
    Crowd crowd{world, std::vector(count, actor_from(settings))};
    for (int i = 0; i < count; ++i) {
        crowd.members[i].position =
            place + turn_about_y({1.1 * std::sqrt(i + 1), 6, 0}, golden_angle * i);
    }
    return crowd;
}

// [step_crowd]
void step_crowd(Crowd& crowd, const PieceIndex& index, const PlayerSettings& settings, double dt) {
    crowd.world.advance(dt);
    for (int i = 0; i < std::ssize(crowd.members); ++i) {
        walk_among(index, crowd.members[i], crowd.world, settings, wander(i, crowd.steps, dt));
    }
    ++crowd.steps;
}
// [/step_crowd]
