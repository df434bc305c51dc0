#pragma once

#include <optional>

#include "seamless/shapes/capsule_shape.hpp"
#include "seamless/shapes/distance_to_leave.hpp"
#include "seamless/shapes/passes_by.hpp"
#include "seamless/shapes/sphere_sweep.hpp"
#include "seamless/world/deepest_contact.hpp"

namespace seamless {

// A sphere or a capsule against one piece, whose pose is `box`. The rest of the library asks
// nothing else about a piece's shape. A rounded piece is to a sphere what the plain one is to a
// larger sphere.

// With no parts, these use the book's.
std::optional<SolidContact> contact_with(const Capsule& capsule, const Box& box, const Piece& piece,
                                         const ShapeParts* parts = nullptr);
std::optional<double> sweep_against(const Capsule& capsule, Vec3 motion, const Box& box,
                                    const Piece& piece, const ShapeParts* parts = nullptr);

// The same for a sphere in a level that may be stretched. A plain sphere among boxes is the usual
// case, and takes the short way.

inline bool is_sphere_and_box(const Nearby& nearby, const Piece& piece) {
    return nearby.stretch == 0 && !piece.mesh;
}

std::optional<SolidContact> capsule_or_mesh_contact(const Nearby& nearby, const Sphere& sphere,
                                                    const Box& box, const Piece& piece);
std::optional<double> capsule_or_mesh_sweep(const Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                            const Box& box, const Piece& piece);

inline Sphere larger_by_rounding(const Sphere& sphere, const Piece& piece) {
    return {sphere.centre, sphere.radius + piece.rounding};
}

inline std::optional<SolidContact> contact_with(const Nearby& nearby, const Sphere& sphere,
                                                const Box& box, const Piece& piece) {
    if (!is_sphere_and_box(nearby, piece))
        return capsule_or_mesh_contact(nearby, sphere, box, piece);
    auto contact = find_feature_contact(larger_by_rounding(sphere, piece), box);
    if (!contact) return std::nullopt;
    contact->point += piece.rounding * contact->normal;
    return SolidContact{*contact, &piece, edge_direction(*contact, box)};
}

inline std::optional<double> sweep_against(const Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                           const Box& box, const Piece& piece,
                                           const Part<time_to_reach>& solve) {
    if (!is_sphere_and_box(nearby, piece)) {
        return capsule_or_mesh_sweep(nearby, sphere, motion, box, piece);
    }
    const Sphere larger = larger_by_rounding(sphere, piece);
    const double reach = larger.radius + 4 * touch_tolerance;
    if (!solve.is_replaced() && passes_by(box, larger.centre, motion, reach)) return std::nullopt;
    return sweep_sphere(larger, motion, box, solve);
}

// How far the sphere must go to leave all of the piece that it now overlaps.
double distance_out_of(const Nearby& nearby, const Sphere& sphere, Vec3 direction, const Box& box,
                       const Piece& piece, const Part<distance_to_leave>& leave);

// Of the piece's faces that meet at `point`, the normal that is nearest to `direction`. It is 0 if
// the point is not on the piece.
Vec3 face_towards(Vec3 direction, Vec3 point, const Box& box, const Piece& piece);

inline Bounds widened(const Bounds& bounds, double margin) {
    return {bounds.low - margin, bounds.high + margin};
}

}  // namespace seamless
