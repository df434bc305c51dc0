#include <algorithm>

#include "lessons/swept/first_hit.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/tread.hpp"
#include "lessons/swept/unstretched.hpp"

namespace seamless::lessons {

namespace {

// The pea's radius, as a fraction of the player's. Too low, and rounding blurs its normal far
// from the origin. Too high, and it lands on things beside the point that it was aimed at.
constexpr double pea_size = 1e-3;

// [is_hidden]
// A pea that is over a thin roof touches nothing where it begins.
bool is_hidden(Walker& walker, const Sphere& pea) {
    const Vec3 sight = pea.centre - walker.sphere.centre;
    if (length(sight) < walker.sphere.radius) return false;
    const Sphere speck{walker.sphere.centre, pea_size * pea.radius};
    return first_hit(walker.nearby, speck, sight).has_value();
}
// [/is_hidden]

// [drop_pea]
// What a tiny sphere comes to rest on, if it is dropped onto `target` from the height `top`.
std::optional<SolidContact> drop_pea(Walker& walker, Vec3 target, double top) {
    const Unstretched as_it_is(walker.nearby);  // a pea is round, even if the player is not
    const double radius = pea_size * walker.sphere.radius;
    Sphere pea{{target.x, top + radius, target.z}, radius};
    const Vec3 drop = (target.y - pea.centre.y) * up;
    const auto fraction = first_hit(walker.nearby, pea, drop);
    if (!fraction || *fraction == 0) return std::nullopt;  // at 0, it began inside the wall
    if (is_hidden(walker, pea)) return std::nullopt;

    pea.centre += *fraction * drop;
    return deepest_contact(walker.nearby, pea);
}
// [/drop_pea]

}  // namespace

// [height_at]
double height_at(const Tread& tread, Vec3 place) {
    return place.y - dot(place - tread.point, tread.normal) / tread.normal.y;
}
// [/height_at]

// A low kerb and a steep face can give the same normal. A pea tells them apart:
//
//      .--.  o            .--.  o /
//     (    ) :           (    ) :/
//      `--' x+-----       `--' x/        on the kerb it comes to rest;
//    --------+          -------+         on the face it would roll off
// [find_tread]
std::optional<Tread> find_tread(Walker& walker, const SolidContact& contact, double highest) {
    if (contact.feature == Feature::Face && walker.can_walk_on(contact.normal)) {
        return Tread{.point = contact.point, .normal = contact.normal, .piece = contact.piece};
    }
    const double top = highest + kerb_leeway * walker.sphere.radius;
    std::optional<SolidContact> rest;
    const auto drop = [&](Vec3 target, double from) {
        rest = drop_pea(walker, target, from);
        return rest ? std::optional(rest->normal) : std::nullopt;
    };
    const auto is_ground = [&](Vec3 normal) { return walker.can_walk_on(normal); };
    if (!walker.parts.is_kerb(contact.point, top, drop, is_ground) || !rest) return std::nullopt;

    // On a slope, the pea can land short of a lip that is smaller than it is.
    const double missed = std::max(dot(contact.point - rest->point, rest->normal), 0.0);
    const Vec3 point = rest->point + missed * rest->normal;
    return Tread{point, rest->normal, contact.normal, true, contact.piece};
}
// [/find_tread]

// [find_footing]
std::optional<Tread> find_footing(Walker& walker, const SolidContact& contact, double climbed) {
    if (contact.normal.y < least_support) return std::nullopt;
    const double highest = std::max(walker.foot() + walker.settings.step_height, climbed);
    if (const auto tread = find_tread(walker, contact, highest)) return tread;
    // Nearly on top of an edge, it does not matter how small StepHeight is.
    if (!walker.can_walk_on(contact.normal)) return std::nullopt;
    return Tread{contact.point, contact.normal, contact.normal, true, contact.piece};
}
// [/find_footing]

}  // namespace seamless::lessons
