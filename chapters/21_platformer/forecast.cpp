#include "forecast.hpp"

#include <vector>

namespace seamless {

// The times between which the rect would be in each piece that it meets within `seconds` of now.
static std::vector<Shadow> blocked_times(RealRect rect, Vec2 velocity, double seconds,
                                         const FlatView& view, const ForecastParts& parts) {
    std::vector<Shadow> blocked;
    const RealRect region = swept_by(swept_by(rect, seconds * velocity), -seconds * velocity);
    view.without_planks().for_each(region, rect, [&](const FlatPiece& piece, RealRect at) {
        const auto [enter, leave] = parts.sweep_polygon(at, velocity, piece.corners);
        if (enter < leave) blocked.push_back({enter, leave});
    });
    return blocked;
}

Forecast forecast_for(const FlatActor& hero, const FlatView& view, const ForecastParts& parts) {
    Forecast forecast;
    double soonest = 0.5;  // seconds
    for (const auto& [enter, leave] :
         blocked_times(hero.rect, hero.velocity, soonest, view, parts)) {
        if (enter <= 0 || enter >= soonest) continue;
        soonest = enter;
        forecast.stop = moved_by(hero.rect, enter * hero.velocity);
    }

    // At a pixel a second, times are distances.
    const RealRect above = moved_by(hero.rect, {0, 2 * (hero.rect.top - hero.rect.bottom)});
    const double reach = hero.rect.right - hero.rect.left;
    const auto shift = parts.nudge(blocked_times(above, {1, 0}, reach, view, parts), reach);
    if (shift.value_or(0) != 0) forecast.nudged = moved_by(above, {*shift, 0});
    return forecast;
}

}  // namespace seamless
