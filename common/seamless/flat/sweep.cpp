#include <algorithm>
#include <cmath>
#include <limits>

#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/flat/side_on.hpp"

namespace seamless {

// [penetrates]
bool penetrates(RealRect a, RealRect b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
// [/penetrates]

// [overlap_times]
// The two overlap while the mover has travelled more than `low` and less than `high`.
TimeSpan overlap_times(double low, double high, double speed) {
    if (speed > 0) return {low / speed, high / speed};
    if (speed < 0) return {high / speed, low / speed};

    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr TimeSpan always{-infinity, infinity};
    constexpr TimeSpan never{infinity, -infinity};
    return low < 0 && 0 < high ? always : never;
}
// [/overlap_times]

// [overlap_times_x]
TimeSpan overlap_times_x(RealRect mover, Vec2 velocity, RealRect block) {
    return overlap_times(snapped(block.left - mover.right), snapped(block.right - mover.left),
                         velocity.x);
}
// [/overlap_times_x]

TimeSpan overlap_times_y(RealRect mover, Vec2 velocity, RealRect block) {
    return overlap_times(snapped(block.top - mover.bottom), snapped(block.bottom - mover.top),
                         velocity.y);
}

// [sweep_polygon]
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
// [/sweep_polygon]

// [nudge]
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
// [/nudge]

}  // namespace seamless
