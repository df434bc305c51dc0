#include "exercise.hpp"

namespace exercise {

std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const auto [x_in, x_out] = overlap_times_x(mover, velocity, block);
    const TimeSpan y = overlap_times_y(mover, velocity, block);
    const double time = std::max(x_in, y.enter);
    if (time < 0 || time >= std::min(x_out, y.leave)) return std::nullopt;
    if (x_in > y.enter) return Impact{time, {velocity.x > 0 ? -1 : 1, 0}};
    return Impact{time, {0, velocity.y > 0 ? -1 : 1}};
}

Vec2 slide(Vec2 velocity, Vec2 normal) {
    return velocity - std::min(dot(velocity, normal), 0.0) * normal;
}

std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const auto hit = time_of_impact(mover, velocity, block);
    return hit && hit->normal.y < 0 ? hit : std::nullopt;
}

}  // namespace exercise
