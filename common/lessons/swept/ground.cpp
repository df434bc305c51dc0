#include "lessons/swept/ground.hpp"
#include "lessons/swept/advance.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [touching_ground]
std::optional<Tread> touching_ground(Walker& walker, double climbed) {
    const auto contact = deepest_contact(walker.nearby, walker.sphere);
    if (!contact || contact->depth > touch_tolerance) return std::nullopt;
    const auto tread = find_footing(walker, *contact, climbed);
    if (tread) walker.nearby.report.used.add(*contact);
    return tread;
}
// [/touching_ground]

// [drop_to_ground]
std::optional<Tread> drop_to_ground(Walker& walker, double reach, double climbed) {
    Sphere& sphere = walker.sphere;
    const Vec3 start = sphere.centre;
    Vec3 drop = -(reach + 100 * skin_of(sphere)) * up;  // a sweep stops a skin late
    Planes walls;
    for (int slide = 0; slide < most_slides; ++slide) {
        const auto bump = advance_sphere(walker.nearby, sphere, allowed_velocity(drop, walls));
        if (!bump) break;
        if (const auto tread = find_footing(walker, bump->contact, climbed)) {
            walker.nearby.report.used.add(bump->contact);
            return tread;
        }
        // A steep face is in the way, but there may be ground at the foot of it.
        block_direction(walls, bump->contact.normal);
        drop *= 1 - bump->fraction;
    }
    sphere.centre = start;
    return std::nullopt;
}
// [/drop_to_ground]

}  // namespace seamless::lessons
