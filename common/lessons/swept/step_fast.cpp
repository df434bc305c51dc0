#include <algorithm>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/escape.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "lessons/swept/standing.hpp"
#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/without_launch.hpp"

namespace seamless::lessons {

namespace {

// [sweep_and_slide]
// Returns the velocity that is left. Each slide starts again from the wish, under every limit met
// so far: sliding what the last slide left would bounce between the walls of a wide corner.
Vec3 sweep_and_slide(Nearby& nearby, Sphere& sphere, Vec3 wish, double time,
                     const FastParts& parts) {
    Vec3 velocity = wish;
    Planes limits;
    for (int slide = 0; slide < most_slides; ++slide) {
        const auto bump = advance_sphere(nearby, sphere, velocity * time, parts.time_to_reach);
        if (!bump) break;
        time *= 1 - bump->fraction;
        block_direction(limits, bump->contact.normal);
        velocity = allowed_velocity(wish, limits);
    }
    return velocity;
}
// [/sweep_and_slide]

// [come_back_down]
// A slide follows the tangent of a tiny lip far above the lip itself. So give back the height
// that contacts added. On a real ramp the ramp is in the way, and nothing changes.
void come_back_down(Nearby& nearby, Sphere& sphere, double unaided_y, const FastParts& parts) {
    const double added = sphere.centre.y - unaided_y;
    if (added > skin_of(sphere)) {
        advance_sphere(nearby, sphere, -added * up, parts.time_to_reach);
    }
}
// [/come_back_down]

}  // namespace

// [step_fast]
StepReport step_fast(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                     Input input, double dt, const FastParts& parts) {
    drive(mover, settings, input, dt);
    const Vec3 wish = mover.body.velocity;

    StepReport report;
    Nearby nearby(level, expected_bounds(mover.body, settings.radius, dt), report);
    Sphere sphere{mover.body.position, settings.radius};
    sphere.centre = escape_solid(nearby, sphere, parts.distance_to_leave);

    const double unaided_y = sphere.centre.y + std::max(wish.y, 0.0) * dt;
    const Vec3 velocity = sweep_and_slide(nearby, sphere, wish, dt, parts);
    come_back_down(nearby, sphere, unaided_y, parts);

    mover.body = {sphere.centre, without_launch(wish, velocity)};
    mover.grounded = is_standing(nearby, sphere);
    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_fast]

}  // namespace seamless::lessons
