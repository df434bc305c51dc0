// drive may_jump: --stage stages/feel.xml --input stages/feel_late.csv
// drive nudge: --stage stages/feel.xml --input stages/feel_corner.csv --steps 40 --set forecast=true
// drive sweep_polygon: --steps 60 --set forecast=true

#include <algorithm>
#include <cmath>

#include "exercise.hpp"
#include "mistake.hpp"
#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/side_on.hpp"

// Not from rules.hpp, which a page's compiler would take seconds over.
namespace game {
bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt);
}

namespace exercise {

TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon) {
    if (mistake("sweep_polygon", "tests only x and y")) {
        return seamless::sweep_polygon(mover, velocity, polygon_of(rect_round(polygon)));
    }
    const bool only_slopes = mistake("sweep_polygon", "leaves out x and y");
    const bool raw_speed = mistake("sweep_polygon", "takes rounding for sinking");
    const bool raw_gaps = mistake("sweep_polygon", "does not snap the gaps");
    if (!only_slopes && !raw_speed && !raw_gaps) {
        return seamless::sweep_polygon(mover, velocity, polygon);
    }
    TimeSpan common{-long_ago, long_ago};
    for (const Vec2 axis : axes_to_test(polygon)) {
        if (only_slopes && axis.x * axis.y == 0) continue;
        const Shadow mine = shadow_of(polygon_of(mover), axis);
        const Shadow its = shadow_of(polygon, axis);
        const auto gap = [&](double raw) { return raw_gaps ? raw : snapped(raw); };
        const TimeSpan span =
            overlap_times(gap(its.low - mine.high), gap(its.high - mine.low),
                          raw_speed ? dot(axis, velocity) : speed_along(axis, velocity));
        common = {std::max(common.enter, span.enter), std::min(common.leave, span.leave)};
    }
    return common;
}

bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt) {
    if (mistake("may_jump", "asks for ground in this very step")) grace.coyote_time = 0;
    if (mistake("may_jump", "swaps the two times")) grace = {grace.jump_buffer, grace.coyote_time};
    if (mistake("may_jump", "< for <="))
        grace = {grace.coyote_time - 1e-9, grace.jump_buffer - 1e-9};
    const bool jumps = game::may_jump(clocks, grounded, pressed, grace, dt);
    if (jumps && mistake("may_jump", "jumps twice from one ground")) clocks.since_ground = 0;
    if (jumps && mistake("may_jump", "jumps twice from one press")) clocks.since_press = 0;
    return jumps;
}

std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach) {
    if (mistake("nudge", "looks only at the first range") && !blocked.empty()) {
        return seamless::nudge({blocked.front()}, reach);
    }
    if (mistake("nudge", "has no limit")) return seamless::nudge(blocked, long_ago);
    const std::optional<double> shift = seamless::nudge(blocked, reach);
    if (shift && mistake("nudge", "goes the wrong way")) return -*shift;
    if (shift && mistake("nudge", "tries only whole pixels")) return std::round(*shift);
    return shift;
}

}  // namespace exercise
