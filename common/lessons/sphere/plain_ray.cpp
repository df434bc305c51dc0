#include "lessons/sphere/plain_ray.hpp"

#include <algorithm>
#include <set>

#include "seamless/shapes/bounds.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/vector.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::lessons {

namespace {

// A little wider than the ray, so that the index never hides a piece that the ray would touch.
Bounds bounds_along(const Segment& ray) {
    return path_bounds(ray.from, ray.to, touch_tolerance);
}

std::optional<double> ray_piece(const Segment& ray, const Piece& piece, const Box& pose,
                                const RayParts& parts) {
    if (piece.rounding > 0) return ray_sphere(ray, {pose.centre, piece.rounding});
    const Piece::Mesh* mesh = mesh_of(piece);
    if (!mesh) return parts.ray_box(ray, pose);

    const Segment local{to_local(pose, ray.from), to_local(pose, ray.to)};
    std::optional<double> first;
    mesh->tree.for_each_in(bounds_along(local), [&](std::size_t id) {
        const auto time = parts.ray_triangle(local, mesh->triangles[id]);
        if (time && (!first || *time < *first)) first = time;
    });
    return first;
}

}  // namespace

// [cast_plain_ray]
std::optional<PlainHit> cast_plain_ray(const World& world, const Segment& ray, Filter filter,
                                       const RayParts& parts) {
    std::optional<PlainHit> first;
    world.for_each_near(bounds_along(ray), [&](const Piece& piece, const Bounds&) {
        if (!filter.admits(piece)) return;
        const auto time = ray_piece(ray, piece, pose_at(piece, world.time()), parts);
        if (time && (!first || *time < first->fraction)) first = {piece.id, *time};
    });
    return first;
}
// [/cast_plain_ray]

// [entered_and_left]
Crossings entered_and_left(const Sensors& before, const Sensors& on_the_way, const Sensors& now) {
    std::set<PieceId> touched(before.begin(), before.end());
    touched.insert(on_the_way.begin(), on_the_way.end());
    touched.insert(now.begin(), now.end());

    Crossings crossings;
    for (const PieceId id : touched) {
        if (std::ranges::count(before, id) == 0) crossings.entered.push_back(id);
        if (std::ranges::count(now, id) == 0) crossings.left.push_back(id);
    }
    return crossings;
}
// [/entered_and_left]

}  // namespace seamless::lessons
