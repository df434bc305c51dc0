#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/ground.hpp"
#include "lessons/swept/kerb.hpp"
#include "lessons/swept/nearest_allowed.hpp"
#include "lessons/swept/stride.hpp"
#include "lessons/swept/walker.hpp"

namespace seamless::lessons {

namespace {

// [slide_on_ground]
// Returns the last tread that it went along.
Tread slide_on_ground(Walker& walker, Tread tread, double time) {
    const Vec3 wish = walker.velocity;
    Planes walls;
    for (int slide = 0; slide < most_slides; ++slide) {
        const Vec3 from = walker.sphere.centre;
        const Vec3 motion = walker.parts.along_ground(walker.velocity, tread.support) * time;
        const double share = share_of_roll(walker.sphere, tread, motion);
        const auto bump = sweep_to_contact(walker.nearby, walker.sphere, share * motion);
        if (!bump && share == 1) break;
        back_off(walker.nearby, walker.sphere, from);
        time *= 1 - share * (bump ? bump->fraction : 1);

        if (!bump) {
            tread.support = tread.normal;
        } else if (const auto higher = step_up(walker, tread, bump->contact, wish, walls)) {
            tread = *higher;
        } else if (const auto lower = duck(walker, tread, bump->contact)) {
            tread = *lower;
        } else {
            block_direction(walls, bump->contact.normal);
        }
        walker.velocity = steer_among_walls(walker, wish, walls, tread.support);
    }
    return tread;
}
// [/slide_on_ground]

// [slides_back]
// Whether a stride has ended behind where it began, or up on something that will tip it back there.
// To take such a stride is to take it again and again, and shake.
bool slides_back(Walker& walker, Vec3 start, Vec3 wish, bool on_ground) {
    const Vec3 moved = walker.sphere.centre - start;
    if (on_ground || moved.y <= 0) return dot(moved, wish) < 0;
    Sphere lowered = walker.sphere;
    const auto bump = sweep_to_contact(walker.nearby, lowered, -moved.y * up);
    return bump && dot(bump->contact.normal, wish) < 0;
}
// [/slides_back]

}  // namespace

// [stride]
std::optional<Tread> stride(Walker& walker, Tread tread, double time) {
    const Vec3 start = walker.sphere.centre;
    const Vec3 wish = walker.velocity;
    const Tread last = slide_on_ground(walker, tread, time);
    const Vec3 moved = walker.sphere.centre - start;
    const double climbed = last.point.y + moved.y;
    if (const auto ground = touching_ground(walker, climbed)) return ground;
    back_off(walker.nearby, walker.sphere, start);

    // Look down past whatever it rose, the steepest slope that it could have walked, and a kerb.
    const double steepest = std::tan(glm::radians(walker.settings.slope_limit));
    const double reach = std::max(moved.y, 0.0) + steepest * std::hypot(moved.x, moved.z) +
                         walker.settings.step_height;
    const auto ground = drop_to_ground(walker, reach, climbed);
    if (!slides_back(walker, start, wish, ground.has_value())) return ground;

    walker.sphere.centre = start;
    walker.velocity = Vec3{0};
    return tread;
}
// [/stride]

}  // namespace seamless::lessons
