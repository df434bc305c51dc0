#include "exercise.hpp"

namespace exercise {

TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const ConvexPolygon corners = polygon_of(mover);
    TimeSpan common{-infinity, infinity};
    for (const Vec2 axis : axes_to_test(polygon)) {
        const Shadow mine = shadow_of(corners, axis);
        const Shadow its = shadow_of(polygon, axis);
        const TimeSpan span =
            overlap_times(snapped(its.low - mine.high), snapped(its.high - mine.low),
                          speed_along(axis, velocity));
        common = {std::max(common.enter, span.enter), std::min(common.leave, span.leave)};
    }
    return common;
}

bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt) {
    clocks.since_ground = grounded ? 0 : clocks.since_ground + dt;
    clocks.since_press = pressed ? 0 : clocks.since_press + dt;
    if (clocks.since_ground > grace.coyote_time) return false;
    if (clocks.since_press > grace.jump_buffer) return false;
    clocks = {};  // both are spent
    return true;
}

std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach) {
    std::vector<double> shifts{0};
    for (const Shadow range : blocked) shifts.insert(shifts.end(), {range.low, range.high});
    std::ranges::sort(shifts);

    std::optional<double> best;
    for (const double shift : shifts) {
        const auto blocks = [shift](Shadow range) {
            return snapped(shift - range.low) > 0 && snapped(range.high - shift) > 0;
        };
        if (snapped(std::abs(shift) - reach) > 0 || std::ranges::any_of(blocked, blocks)) continue;
        if (!best || snapped(std::abs(shift) - std::abs(*best)) < 0) best = shift;
    }
    return best;
}

}  // namespace exercise
