#include "lessons/sphere/behaviours.hpp"

#include <algorithm>

namespace seamless::lessons {

// [walk]
void walk(Body& body, const PlayerSettings& settings, Input input, double dt) {
    const double fraction = dt < settings.inertia ? dt / settings.inertia : 1;
    body.velocity.x += fraction * (input.x * settings.max_speed - body.velocity.x);
    body.velocity.z += fraction * (input.z * settings.max_speed - body.velocity.z);
}
// [/walk]

// [jump_and_fall]
void jump(Body& body, const PlayerSettings& settings) {
    body.velocity.y = settings.jump_speed;
}

void fall(Body& body, const PlayerSettings& settings, double dt) {
    body.velocity.y -= settings.gravity * dt;
}
// [/jump_and_fall]

bool has_fallen_out(const Body& body, const Level& level, double time) {
    constexpr double longest_fall = 50;  // metres below the lowest box
    const double beyond = level.bounds().low.y - longest_fall - body.position.y;
    const auto may_be_that_low = [&](const Piece& piece) {
        const auto& [velocity, period, spin] = piece.motion;
        return -velocity.y * (period > 0 ? period / 2 : time) >= beyond;
    };
    return beyond > 0 && std::ranges::none_of(level.pieces(), may_be_that_low);
}

}  // namespace seamless::lessons
