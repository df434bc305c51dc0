#include "lessons/swept/against_piece.hpp"

#include <cmath>

namespace seamless::lessons {

namespace {

// A normal with less y than this is level. Too low, and rounding decides whether an upright wall
// leans towards the player or away. Too high, and a wall that does lean is taken to be upright.
constexpr double least_lean = 1e-9;

// A point is on a face if it is this near, in metres. Too low, and rounding takes a point of
// contact off it far from the origin. Too high, and it is on the faces of other things close by.
constexpr double on_a_face = 1e-7;

const ShapeParts& or_the_books(const ShapeParts* parts) {
    static const ShapeParts books;
    return parts ? *parts : books;
}

}  // namespace

std::optional<SolidContact> contact_with(const Nearby& nearby, const Sphere& sphere, const Box& box,
                                         const Piece& piece) {
    const auto found = stretched_contact({sphere, nearby.stretch}, box, or_the_books(nearby.parts));
    if (!found) return std::nullopt;
    SolidContact contact{*found, &piece, found->along, found->rise};
    if (nearby.stretch > 0 && std::abs(contact.normal.y) < least_lean) contact.normal.y = 0;
    return contact;
}

std::optional<double> sweep_against(const Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                    const Box& box, const Part<time_to_reach>& solve) {
    const Capsule capsule{sphere, nearby.stretch};
    const auto time = stretched_sweep(capsule, motion, box, or_the_books(nearby.parts));
    if (!time || !solve.is_replaced()) return time;

    // A reader's function is given the feature that the sphere meets.
    const Vec3 from = to_local(box, sphere.centre);
    const Vec3 way = to_local(box, sphere.centre + motion) - from;
    const Vec3 met = clamp(from + *time * way, -box.half_size, box.half_size);
    const Vec3 kept{notEqual(met, from + *time * way)};
    return solve(kept * (from - met), kept * way, sphere.radius);
}

double distance_out_of(const Nearby& nearby, const Sphere& sphere, Vec3 direction, const Box& box,
                       const Part<distance_to_leave>& leave) {
    if (nearby.stretch == 0) return leave(sphere, direction, box);
    Capsule capsule{sphere, nearby.stretch};
    const double well_past = 2 * (2 * length(box.half_size) + sphere.radius + capsule.stretch);
    capsule.foot.centre += well_past * direction;
    return well_past * (1 - stretched_sweep(capsule, -well_past * direction, box).value_or(1));
}

Vec3 face_towards(Vec3 direction, Vec3 point, const Box& box) {
    Vec3 nearest{0};
    if (!find_feature_contact({point, on_a_face}, box)) return nearest;
    for (const Vec3 normal : {box.axes.x, box.axes.y, box.axes.z}) {
        const double agreement = dot(normal, direction);
        if (std::abs(agreement) > dot(nearest, direction))
            nearest = agreement < 0 ? -normal : normal;
    }
    return nearest;
}

}  // namespace seamless::lessons
