#include <algorithm>
#include <cmath>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/against_piece.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/push_clear.hpp"

namespace seamless::lessons {

namespace {

// A motion grazes what it nears by less than this fraction of its length. Too low, and twins part
// as they slide round an edge. Too high, and a sphere that is aimed at an edge stops short of it.
constexpr double graze = 0.1;

// An edge whose normal is this near to a face's is that face. Too low, and a player who is pressed
// against the mouth of a gap that it fits exactly never gets in. Too high, and it sinks by a skin.
constexpr double nearly_a_face = 3e-4;

// An edge that juts into the path by less than this many radii is brushed past. Too low, and the
// rounding in a model file slows a player along a wall. Too high, and a real lip is not felt.
constexpr double burr = 1e-4;

// [nearest_face]
// Of all the faces that meet at the contact, the normal that is nearest to `direction`.
Vec3 nearest_face(Nearby& nearby, const SolidContact& contact, Vec3 direction) {
    const Vec3 point = contact.point + contact.rise * up;
    Vec3 nearest{0};
    nearby.for_each({point, 1e-6}, [&](const Box& box, const Piece&) {
        const Vec3 normal = face_towards(direction, point, box);
        if (dot(normal, direction) > dot(nearest, direction)) nearest = normal;
    });
    return nearest;
}
// [/nearest_face]

// [seen_from]
// The edge or corner of a contact, as a sphere that is elsewhere sees it. Its depth is negative if
// there is a gap. An edge is taken to be endless, because where one ends depends on the cut.
SolidContact seen_from(Nearby& nearby, const Sphere& sphere, SolidContact contact) {
    const double rounding = contact.piece->rounding;
    Vec3 offset = sphere.centre - contact.point + rounding * contact.normal;
    offset -= dot(offset, contact.along) * contact.along;

    const Vec3 face = nearest_face(nearby, contact, offset);
    const Vec3 square_on = dot(offset, face) * face;
    if (distance(offset, square_on) < nearly_a_face * sphere.radius) offset = square_on;

    contact.normal = normalize(offset);
    contact.depth = sphere.radius + rounding - length(offset);
    return contact;
}
// [/seen_from]

// [bump_at]
// A sweep has found this contact at the fraction `hit`, a skin deep. Where should the sphere stop?
Bump bump_at(Nearby& nearby, double hit, SolidContact contact, const Sphere& start, Vec3 motion) {
    double seen_at = hit;
    if (contact.feature >= Feature::Edge) {
        // Where a graze meets a curve hangs on the last digit. A flat wall has no such trouble.
        const SolidContact flat = seen_from(nearby, start, contact);
        if (-dot(motion, flat.normal) < graze * length(motion) || flat.depth > -skin_of(start)) {
            contact = flat;
            seen_at = 0;
        }
    }
    // Give the skin back along the path. Along the normal, the player would creep down slopes
    // and shake in corners, a skin at a time.
    const double approach = -dot(motion, contact.normal);
    if (approach <= 0) return {hit, contact};
    return {std::clamp(seen_at - contact.depth / approach, 0.0, hit), contact};
}
// [/bump_at]

// [first_bump]
std::optional<Bump> first_bump(Nearby& nearby, const Sphere& sphere, Vec3 motion, double skin,
                               const Part<time_to_reach>& solve) {
    const auto hit = first_hit(nearby, {sphere.centre, sphere.radius - skin}, motion, solve);
    if (!hit) return std::nullopt;

    // The sweep says when. The deepest contact says what, because it knows a face from a seam.
    const auto contact = deepest_contact(nearby, {sphere.centre + *hit * motion, sphere.radius});
    return contact ? std::optional(Bump{*hit, *contact}) : std::nullopt;
}
// [/first_bump]

// [is_burr]
// The flatter the angle at which an edge is met, the less of it is in the way.
bool is_burr(const SolidContact& contact, Vec3 motion) {
    const double approach = -dot(motion, contact.normal);
    return contact.feature >= Feature::Edge && approach < std::sqrt(2 * burr) * length(motion);
}
// [/is_burr]

}  // namespace

// [sweep_to_contact]
std::optional<Bump> sweep_to_contact(Nearby& nearby, Sphere& sphere, Vec3 motion,
                                     const Part<time_to_reach>& solve) {
    auto bump = first_bump(nearby, sphere, motion, skin_of(sphere), solve);
    if (bump && is_burr(bump->contact, motion)) {
        bump = first_bump(nearby, sphere, motion, skin_of(sphere) + burr * sphere.radius, solve);
    }
    if (bump) bump = bump_at(nearby, bump->fraction, bump->contact, sphere, motion);
    sphere.centre += (bump ? bump->fraction : 1) * motion;
    if (bump) nearby.report.hits.add(sphere.centre);
    return bump;
}
// [/sweep_to_contact]

// [advance_sphere]
void back_off(Nearby& nearby, Sphere& sphere, Vec3 last_clear) {
    const auto clear = push_clear(nearby, sphere);
    sphere.centre = clear ? clear->centre : last_clear;
}

std::optional<Bump> advance_sphere(Nearby& nearby, Sphere& sphere, Vec3 motion,
                                   const Part<time_to_reach>& solve) {
    const Vec3 start = sphere.centre;
    const auto bump = sweep_to_contact(nearby, sphere, motion, solve);
    back_off(nearby, sphere, start);  // even with no hit, it may have sunk by less than a skin
    return bump;
}
// [/advance_sphere]

}  // namespace seamless::lessons
