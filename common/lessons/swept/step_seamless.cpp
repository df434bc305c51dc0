#include "lessons/swept/step_seamless.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "lessons/swept/standing.hpp"

namespace seamless::lessons {

namespace {

// [stop_short]
// With no room ahead, stay put. If this place is no better, trust the deepest box, as chapter 9
// would. From inside the solid that can be a buried face: chapter 13 finds the real way out.
void stop_short(Body& body, Nearby& nearby, double radius) {
    body.velocity = Vec3{0};
    if (const auto contact = deepest_contact(nearby, {body.position, radius})) {
        body.position += contact->depth * contact->normal;
    }
}
// [/stop_short]

// [substep]
void substep(Body& body, Nearby& nearby, double radius, double dt, const SeamlessParts& parts) {
    const auto clear = parts.push_clear(nearby, Sphere{body.position + body.velocity * dt, radius});
    if (!clear) return stop_short(body, nearby, radius);

    Planes limits;
    for (const Plane& plane : clear->planes) block_direction(limits, plane.normal);
    body.position = clear->centre;
    body.velocity = parts.without_launch(body.velocity, allowed_velocity(body.velocity, limits));
}
// [/substep]

}  // namespace

// [step_seamless]
StepReport step_seamless(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                         Input input, double dt, const SeamlessParts& parts) {
    Body& body = mover.body;
    drive(mover, settings, input, dt);

    StepReport report;
    Nearby nearby(level, expected_bounds(body, settings.radius, dt), report);
    const int count = parts.count_substeps(length(body.velocity) * dt, settings.radius);
    for (int i = 0; i < count; ++i) substep(body, nearby, settings.radius, dt / count, parts);

    mover.grounded = is_standing(nearby, {body.position, settings.radius});
    return_if_fallen(mover, level, settings);
    return report;
}
// [/step_seamless]

}  // namespace seamless::lessons
