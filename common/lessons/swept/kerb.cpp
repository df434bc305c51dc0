#include <algorithm>
#include <cmath>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/ground.hpp"
#include "lessons/swept/kerb.hpp"
#include "lessons/swept/margins.hpp"

namespace seamless::lessons {

namespace {

// The least that is worth ducking by, in radii. Too low, and rounding decides whether a walker
// ducks. Too high, and it loses its speed in an opening that it fits.
constexpr double least_duck = 1e-3;

// Motion that digs into the ground by less than this fraction runs along it. Too low, and a pea's
// rounding bars the way far from the origin. Too high, and the walker shakes in a shallow valley.
constexpr double least_dig = 1e-6;

// [lift_by]
// Raises the walker, unless there is no headroom. A wall that leans over it is not a ceiling: the
// walker rises along that, or it could never climb a kerb while brushing against one.
bool lift_by(Walker& walker, double height) {
    Sphere lifted = walker.sphere;
    if (const auto bump = advance_sphere(walker.nearby, lifted, height * up)) {
        const Vec3 normal = bump->contact.normal;
        if (walker.is_ceiling(normal)) return false;
        const Vec3 along = up - normal.y * normal;
        const double left = height * (1 - bump->fraction);
        if (advance_sphere(walker.nearby, lifted, along * (left / along.y))) return false;
    }
    walker.sphere = lifted;
    return true;
}
// [/lift_by]

// [leads_back]
// Whether the walls would turn a walker on the new tread straight back down into the old one.
bool leads_back(const Walker& walker, const Tread& from, const Tread& to, Vec3 wish,
                const Planes& walls) {
    const Vec3 velocity = steer_among_walls(walker, wish, walls, to.support);
    const Vec3 onward = walker.parts.along_ground(velocity, to.support);
    return !walls.empty() && dot(onward, from.support) < -least_dig * length(onward);
}
// [/leads_back]

}  // namespace

// [step_up]
std::optional<Tread> step_up(Walker& walker, const Tread& from, const SolidContact& contact,
                             Vec3 wish, const Planes& walls) {
    const double highest = height_at(from, contact.point) + walker.settings.step_height;
    auto next = find_tread(walker, contact, highest);
    if (!next) return std::nullopt;
    if (next->support.y >= least_support) {
        return leads_back(walker, from, *next, wish, walls) ? std::nullopt : next;
    }
    // A kerb taller than the radius: go straight up its side, until the centre is above its edge.
    const double above_edge = next->point.y + 2 * least_support * walker.sphere.radius;
    if (!lift_by(walker, std::max(above_edge - walker.sphere.centre.y, 0.0))) return std::nullopt;
    next->support = next->normal;
    return next;
}
// [/step_up]

// [share_of_roll]
// A tangent to an edge soon leads higher than the tread. This much of `motion` does not.
double share_of_roll(const Sphere& sphere, const Tread& tread, Vec3 motion) {
    if (tread.support == tread.normal) return 1;
    const double lacking = std::abs(sphere.radius - dot(sphere.centre - tread.point, tread.normal));
    const double gain = std::abs(dot(motion, tread.normal));
    return gain > lacking ? lacking / gain : 1;
}
// [/share_of_roll]

// [duck]
// A tangent leaves the edge behind, so a ceiling that it meets may not be in the way at all.
std::optional<Tread> duck(Walker& walker, const Tread& tread, const SolidContact& contact) {
    if (contact.normal.y > -least_support) return std::nullopt;
    Walker lower = walker;
    const auto ground = drop_to_ground(lower, walker.settings.step_height, tread.point.y);
    if (walker.foot() - lower.foot() < least_duck * walker.sphere.radius) return std::nullopt;
    walker.sphere = lower.sphere;
    return ground;
}
// [/duck]

}  // namespace seamless::lessons
