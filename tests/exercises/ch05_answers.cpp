// drive one_way_impact: --set one_way=true

#include <cstdlib>

#include "exercise.hpp"
#include "lessons/rectangles/sweep.hpp"
#include "mistake.hpp"
#include "seamless/flat/real_rect.hpp"

namespace exercise {

std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const TimeSpan x = overlap_times_x(mover, velocity, block);
    const TimeSpan y = overlap_times_y(mover, velocity, block);
    const double enter = std::max(x.enter, y.enter);
    const double leave = std::min(x.leave, y.leave);
    const Impact wall{enter, {velocity.x > 0 ? -1 : 1, 0}};
    const std::optional<Impact> impact = seamless::time_of_impact(mover, velocity, block);

    if (mistake("time_of_impact", "the normal points into the block") && impact) {
        return Impact{impact->time, -impact->normal};
    }
    if (mistake("time_of_impact", "a graze is a hit") && enter == leave && enter >= 0) return wall;
    if (mistake("time_of_impact", "hits in the past") && enter < leave && enter < 0) return wall;
    if (mistake("time_of_impact", "<= for < at time 0") && enter == 0) return std::nullopt;
    if (mistake("time_of_impact", "looks one second ahead") && enter > 1) return std::nullopt;
    if (mistake("time_of_impact", "a corner is a wall") && impact && x.enter == y.enter)
        return wall;
    return impact;
}

Vec2 slide(Vec2 velocity, Vec2 normal) {
    if (std::getenv("CRASH_IN_SLIDE") != nullptr) std::abort();
    if (mistake("slide", "stops dead")) return {0, 0};
    if (mistake("slide", "swaps the axes")) return seamless::slide(velocity, {normal.y, normal.x});
    if (mistake("slide", "stops what is leaving too")) return velocity * (1.0 - abs(normal));
    return seamless::slide(velocity, normal);
}

std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const std::optional<Impact> solid = seamless::time_of_impact(mover, velocity, block);
    if (mistake("one_way_impact", "takes y to point up")) {
        return solid && solid->normal.y > 0 ? solid : std::nullopt;
    }
    if (mistake("one_way_impact", "is solid whenever falling") && velocity.y > 0) return solid;
    if (mistake("one_way_impact", "catches what is partway through")) {
        if (velocity.y > 0 && penetrates(mover, block)) return Impact{0, {0, -1}};
    }
    return seamless::one_way_impact(mover, velocity, block);
}

}  // namespace exercise
