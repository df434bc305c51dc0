#include "lessons/instruments/run_up.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lessons/sphere/behaviours.hpp"
#include "lessons/sphere/tripping_player.hpp"

namespace seamless::lessons {

static RunUp run_up_to(const Seam& seam, const PlayerSettings& settings, double dt) {
    const double radius = settings.radius;
    Vec3 crossing = seam.middle + radius * seam.normal;
    Vec3 heading = seam.across;
    if (seam.is_in_wall()) {
        // Along the foot of the wall, leaning into it.
        crossing.y += radius - seam.half_length;
        heading = normalize(seam.across - seam.normal);
    }
    const Input input{heading.x, heading.z};
    const Vec3 velocity = settings.max_speed * dot(heading, seam.across) * seam.across;

    // A sphere sunk this deep reaches a buried edge from `reach` away.
    Body trial{crossing, velocity};
    walk(trial, settings, input, dt);
    fall(trial, settings, dt);
    const double sink = std::min(-dot(trial.velocity, seam.normal) * dt, radius);
    const double reach = std::sqrt(std::max(sink * (2 * radius - sink), 0.0));

    const double stride = length(velocity) * dt;
    const double short_by = 0.8 * reach + (run_up_steps + 1) * stride;
    return {seam, crossing, {crossing - short_by * seam.across, velocity}, input, stride};
}

static bool is_of_kind(const Seam& seam, SeamKind kind) {
    if (kind == SeamKind::Wall) return seam.is_in_wall();
    return seam.is_in_floor() && seam.tagged == (kind == SeamKind::TaggedFloor);
}

static bool rests_at(const Level& level, const Sphere& sphere) {
    const Touches touches = collect_touches(level, sphere);
    const auto is_sunk = [](const Touch& touch) { return touch.contact.depth > 1e-6; };
    return !touches.empty() && std::ranges::none_of(touches, is_sunk);
}

std::optional<RunUp> plan_run_up(const Level& level, SeamKind kind, const PlayerSettings& settings,
                                 double dt) {
    const auto rank = [&](const RunUp& run_up) {
        return std::pair(-run_up.seam.half_length, distance(run_up.crossing, settings.start));
    };
    std::optional<RunUp> best;
    for (const Seam& seam : find_seams(level)) {
        if (!is_of_kind(seam, kind)) continue;
        const RunUp run_up = run_up_to(seam, settings, dt);
        if (best && rank(*best) <= rank(run_up)) continue;
        if (rests_at(level, {run_up.start.position, settings.radius})) best = run_up;
    }
    return best;
}

}  // namespace seamless::lessons
