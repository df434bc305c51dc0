#include "exercise.hpp"

namespace exercise {

std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const TimeSpan x = overlap_times_x(mover, velocity, block);
    const TimeSpan y = overlap_times_y(mover, velocity, block);
    const double enter = std::max(x.enter, y.enter);
    const double leave = std::min(x.leave, y.leave);
    if (enter >= leave || enter < 0) return std::nullopt;

    if (x.enter > y.enter) return Impact{enter, {velocity.x > 0 ? -1 : 1, 0}};
    return Impact{enter, {0, velocity.y > 0 ? -1 : 1}};
}

Vec2 slide(Vec2 velocity, Vec2 normal) {
    if (normal.x * velocity.x < 0) velocity.x = 0;
    if (normal.y * velocity.y < 0) velocity.y = 0;
    return velocity;
}

std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const std::optional<Impact> impact = time_of_impact(mover, velocity, block);
    const bool lands = impact && impact->normal.y < 0;
    return lands ? impact : std::nullopt;
}

}  // namespace exercise
