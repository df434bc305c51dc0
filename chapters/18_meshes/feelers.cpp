#include "feelers.hpp"

#include <fmt/format.h>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless {

Feelers feel_round(const Sphere& head, Vec3 heading, const World& world,
                   const TriangleParts& parts) {
    const double reach = 8 * head.radius;
    const Vec3 motion = (reach - head.radius) * heading;
    Feelers feelers{head};
    const auto keep_nearer = [&](std::optional<Vec3>& best, Vec3 point) {
        const double far = distance(point, head.centre);
        if (far < (best ? distance(*best, head.centre) : reach)) best = point;
    };
    const auto feel = [&](const Triangle& triangle) {
        keep_nearer(feelers.nearest, parts.closest_on_triangle(triangle, head.centre));
        const auto time = parts.sweep_plane(head, motion, triangle.a, normal_of(triangle));
        const Vec3 stop = head.centre + time.value_or(0) * motion;
        if (time && parts.is_over(triangle, stop)) keep_nearer(feelers.stop, stop);
    };
    const auto round = [&](Vec3 point) { return path_bounds(point, point, reach); };
    world.for_each_near(round(head.centre), [&](const Piece& piece, const Bounds&) {
        if (!piece.mesh) return;
        const Box pose = pose_at(piece, world.time());
        piece.mesh->tree.for_each_in(round(to_local(pose, head.centre)), [&](std::size_t id) {
            feel(placed(piece.mesh->triangles[id], pose));
        });
    });
    return feelers;
}

void draw_feelers(Scene& scene, const Feelers& feelers) {
    if (feelers.nearest) scene.arrow(feelers.head.centre, *feelers.nearest, palette::yellow);
    if (feelers.stop) scene.ring({*feelers.stop, feelers.head.radius}, palette::green, 3);
}

std::string feelers_in_words(const Feelers& feelers) {
    const auto far = [&](const std::optional<Vec3>& point) {
        return point ? fmt::format("{:.2f} m", distance(*point, feelers.head.centre)) : "far";
    };
    return far(feelers.nearest) + " to the nearest triangle, " + far(feelers.stop) +
           " to a face ahead";
}

}  // namespace seamless
