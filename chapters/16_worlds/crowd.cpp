#include "crowd.hpp"

#include <cmath>

#include "lessons/swept/step_platforms.hpp"
#include "seamless/shapes/turn.hpp"

using namespace seamless;

namespace {

// A sunflower turns by this much from each seed to the next, and no two end up in line.
constexpr double golden_angle = 2.399963;

Input wander(int member, int step, double dt) {
    const double heading = golden_angle * member + std::sin(member) * step * dt;
    return {0.5 * std::sin(heading), 0.5 * std::cos(heading), (step + 37 * member) % 200 == 0};
}

}  // namespace

Crowd gather_crowd(int count, const Mover& player) {
    Crowd crowd;
    for (int member = 0; member < count; ++member) {
        const Vec3 offset =
            turn_about_y({1.1 * std::sqrt(member + 1), 6, 0}, golden_angle * member);
        crowd.members.push_back({.body = {player.body.position + offset}, .time = player.time});
    }
    return crowd;
}

// [step_crowd]
void step_crowd(Crowd& crowd, const SearchedLevel& level, const PlayerSettings& settings,
                double dt) {
    for (int i = 0; i < std::ssize(crowd.members); ++i) {
        step_platforms(crowd.members[i], level, settings, wander(i, crowd.steps, dt), dt);
    }
    ++crowd.steps;
}
// [/step_crowd]
