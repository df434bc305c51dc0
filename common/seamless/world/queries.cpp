#include "seamless/world/queries.hpp"

#include <algorithm>
#include <cmath>

#include "seamless/shapes/sphere_box.hpp"
#include "seamless/world/against_piece.hpp"
#include "seamless/world/arguments.hpp"
#include "seamless/world/boom.hpp"

namespace seamless {

namespace {

// A sphere is cast this much smaller than it is, in metres. Too low, and one that rests on a floor
// is stopped by its seams. Too high, and it passes what it should just hit.
constexpr double cast_slack = 1e-7;

// How much of a ray's start is left out, in metres. Too low, and a ray that leaves a surface at a
// slant hits it. Too high, and it misses a plate that is right in front of it.
constexpr double ray_head_start = 1e-4;

// Calls visit(pose). Most pieces are still, and need no copy of their box.
template <class Visit>
void with_pose(const Piece& piece, const World& world, const Visit& visit) {
    if (!moves(piece)) return visit(piece.box);
    visit(pose_at(piece, world.time()));
}

// Where a ray meets a shape, in the shape's frame.
struct Crossing {
    double distance = 0;
    Vec3 facing{0};  // of any length and either sign; 0 if the ray starts inside
    bool is_near_rim = false;
};

// Each `cross_sooner` takes the shape to be larger by touch_tolerance, which closes every seam. It
// changes `first` and returns true if the ray meets the shape sooner.

bool cross_sooner(Crossing& first, const CentredBox& box, Vec3 start, Vec3 way) {
    double enter = 0;
    double leave = first.distance;
    int face = -1;
    for (int axis = 0; axis < 3; ++axis) {
        const double side = std::copysign(box.half_size[axis] + touch_tolerance, way[axis]);
        const double slowness = 1 / std::copysign(std::max(abs(way[axis]), 1e-100), way[axis]);
        const double at = (-side - start[axis]) * slowness;
        if (at > enter) face = axis;
        enter = std::max(enter, at);
        leave = std::min(leave, (side - start[axis]) * slowness);
    }
    if (enter > leave) return false;
    first = {};
    if (face < 0) return true;
    first.distance = enter + std::min(touch_tolerance / abs(way[face]), leave - enter);
    first.facing[face] = 1;
    const Vec3 to_rim = box.half_size - abs(start + enter * way);
    first.is_near_rim = std::min(to_rim[(face + 1) % 3], to_rim[(face + 2) % 3]) < 1e-6;
    return true;
}

bool cross_sooner(Crossing& first, const Triangle& triangle, Vec3 start, Vec3 way) {
    const Vec3 u = triangle.b - triangle.a;
    const Vec3 v = triangle.c - triangle.a;
    const Vec3 to_corner = triangle.a - start;
    const Vec3 square = cross(u, v);
    const Vec3 turn = cross(to_corner, way);
    const double scale = 1 / dot(way, square);
    // The point is a + along_u * u + along_v * v.
    const double along_u = dot(turn, v) * scale;
    const double along_v = -dot(turn, u) * scale;
    const double distance = dot(to_corner, square) * scale;
    const double inside = std::min({along_u, along_v, 1 - along_u - along_v});

    constexpr double rim = 1e-4;  // as a share of the triangle
    if (!(std::min({inside + rim, distance, first.distance - distance}) >= 0)) return false;
    Separation gap;
    if (!(inside >= rim) && !separation(triangle, {start + distance * way}, touch_tolerance, gap)) {
        return false;
    }
    first = {distance, square, inside < rim};
    return true;
}

bool cross_piece_sooner(Crossing& first, const Piece& piece, const Box& pose, Vec3 from, Vec3 way) {
    if (piece.rounding > 0) {
        Nearest hit = nothing_within(first.distance);
        find_sooner(hit, piece, pose, {{from, 0}}, way);
        if (!hit.is_found()) return false;
        first = hit.distance > 0 ? Crossing{hit.distance, direction_to_local(pose, hit.normal)}
                                 : Crossing{};
        return true;
    }
    const Vec3 start = to_local(pose, from);
    const Vec3 heading = direction_to_local(pose, way);
    const Piece::Mesh* mesh = mesh_of(piece);
    if (!mesh) return cross_sooner(first, CentredBox{pose.half_size}, start, heading);

    bool is_sooner = false;
    LineProbe probe(mesh->tree, {start, 0}, heading, first.distance);
    search_tree(mesh->tree, 0, probe, [&](std::size_t item) {
        if (!cross_sooner(first, mesh->triangles[item], start, heading)) return;
        is_sooner = true;
        probe.shorten(first.distance);
    });
    return is_sooner;
}

Nearest nearest_to(const World& world, Vec3 point, double reach, Filter filter) {
    Nearest best = nothing_within(reach);
    WorldIndex(world).near_to(path_bounds(point, point, best.rank), [&](const Piece& piece) {
        if (filter.admits(piece)) find_nearer(best, piece, pose_at(piece, world.time()), point, 0);
    });
    return best;
}

Nearest first_touch(const World& world, const Capsule& capsule, Vec3 way, double reach,
                    Filter filter) {
    Nearest first = nothing_within(reach);
    const double half = capsule.stretch / 2;
    const Sphere all{capsule.foot.centre + half * up, capsule.foot.radius + half};
    WorldIndex(world).along(all, way, reach, [&](const Piece& piece) {
        if (!filter.admits(piece)) return;
        with_pose(piece, world,
                  [&](const Box& pose) { find_sooner(first, piece, pose, capsule, way); });
        reach = std::max(first.rank, 0.0);
    });
    return first;
}

}  // namespace

void find_sooner(Nearest& first, const Piece& piece, const Box& pose, const Capsule& capsule,
                 Vec3 way) {
    const Spine spine = spine_in(pose, capsule.foot.centre, capsule.stretch);
    const Vec3 heading = direction_to_local(pose, way);
    const double radius = capsule.foot.radius + piece.rounding;
    Contest contest(first, piece, pose);
    const auto reach = [&] { return std::max(contest.rank, 0.0); };
    const auto try_shape = [&](const auto& shape) {
        double gone = clear_run(shape, spine, radius, heading, reach());
        Separation gap;
        if (gone > reach() || !advance_to(shape, spine, radius, heading, reach(), gone, gap))
            return;
        contest.offer(gap, gone > 0 ? gone : gap.distance - radius);
    };
    const Piece::Mesh* mesh = mesh_of(piece);
    if (!mesh) {
        try_shape(CentredBox{pose.half_size});
        return contest.improve(first);
    }

    const Sphere all{spine.at(spine.length / 2), radius + spine.length / 2};
    SphereProbe probe(mesh->tree, all, heading, reach());
    const PlaneProbe planes(mesh->tree, {all.centre, reach(), heading});
    search_tree(mesh->tree, 0, probe, [&](std::size_t item) {
        prefetch(mesh->triangles[item]);
        if (!planes.may_meet(mesh->planes[item], static_cast<float>(all.radius), probe.limit))
            return;
        try_shape(mesh->triangles[item]);
        probe.shorten(reach());
    });
    contest.improve(first);
}

// From inside, a ray crosses the surface an odd number of times. Six rays vote, so that a missing
// floor, or a ray that runs along an edge, does no harm.
bool encloses(const Piece& piece, const Box& pose, Vec3 point) {
    const Piece::Mesh* mesh = mesh_of(piece);
    const Vec3 start = to_local(pose, point);
    if (!mesh || !bounds_contain(mesh->bounds, {start, start})) return false;
    const double reach = distance(mesh->bounds.low, mesh->bounds.high);
    int votes = 0;
    for (int ray = 0; ray < 6; ++ray) {
        Vec3 way{0.0713, 0.0377, 0.0531};
        way[ray % 3] = 1;
        way = (ray < 3 ? 1.0 : -1.0) * normalize(way);
        int crossings = 0;
        const LineProbe probe(mesh->tree, {start, 0}, way, reach);
        search_tree(mesh->tree, 0, probe, [&](std::size_t item) {
            Crossing any{reach};
            if (cross_sooner(any, mesh->triangles[item], start, way)) ++crossings;
        });
        votes += crossings % 2;
    }
    return votes > 3;
}

double free_distance(const World& world, const Capsule& capsule, Vec3 way, double reach,
                     Filter filter) {
    const Capsule slim{{capsule.foot.centre, capsule.foot.radius - cast_slack}, capsule.stretch};
    const Nearest first = first_touch(world, slim, way, reach, filter);
    return first.is_found() ? std::clamp(first.distance, 0.0, reach) : reach;
}

std::optional<Hit> cast_ray(const World& world, Vec3 from, Vec3 to, Filter filter) {
    require_finite(from, "a ray's start");
    require_finite(to, "a ray's end");
    const double whole = distance(from, to);
    if (whole <= ray_head_start) return std::nullopt;
    const Vec3 way = (to - from) * (1 / whole);
    const Vec3 start = from + ray_head_start * way;

    Crossing first{whole - ray_head_start};
    const Piece* met = nullptr;
    Vec3 facing{0};
    WorldIndex(world).along({start, 0}, way, first.distance, [&](const Piece& piece) {
        if (!filter.admits(piece)) return;
        with_pose(piece, world, [&](const Box& pose) {
            if (!cross_piece_sooner(first, piece, pose, start, way)) return;
            met = &piece;
            facing = direction_to_world(pose, first.facing);
        });
    });
    if (!met) return std::nullopt;
    if (facing == Vec3{0}) return Hit{{met->id, start, -way}};

    const Vec3 normal = facing * std::copysign(1 / length(facing), -dot(facing, way));
    Hit hit{{met->id, start + first.distance * way, normal}, first.distance + ray_head_start};
    // [ray_at_a_seam]
    // At a seam the ray may have met a buried face. The nearest point knows better.
    if (first.is_near_rim) {
        const Nearest surface = nearest_to(world, hit.point - 1e-6 * way, 2e-6, filter);
        if (surface.normal != Vec3{0}) hit.normal = surface.normal;
    }
    // [/ray_at_a_seam]
    return hit;
}

[[gnu::flatten]] std::optional<Hit> cast_sphere(const World& world, const Sphere& sphere, Vec3 to,
                                                Filter filter) {
    require_finite(sphere.centre, "a sphere's centre");
    require_radius(sphere.radius, "a sphere's radius");
    require_finite(to, "a sphere's goal");
    const double whole = distance(sphere.centre, to);
    const Vec3 way = whole > 0 ? (to - sphere.centre) / whole : -up;
    const Capsule slim{{sphere.centre, sphere.radius - cast_slack}};
    const Nearest first = first_touch(world, slim, way, whole, filter);
    if (!first.is_found()) return std::nullopt;
    if (first.distance <= -slim.foot.radius) return Hit{{first.piece, sphere.centre, -way}};
    if (first.distance <= 0) return Hit{static_cast<const Surface&>(first)};

    // Go back by the slack, unless it is such a graze that this would be a guess.
    const double closing = -dot(way, first.normal);
    const double gone = std::max(first.distance - (closing > 1e-3 ? cast_slack / closing : 0), 0.0);
    const Vec3 on_face = sphere.centre + gone * way - sphere.radius * first.normal;
    return Hit{{first.piece, first.on_face ? on_face : first.point, first.normal}, gone};
}

std::vector<Hit> find_overlaps(const World& world, const Sphere& sphere, Filter filter) {
    require_finite(sphere.centre, "a sphere's centre");
    require_not_negative(sphere.radius, "a sphere's radius");
    std::vector<Hit> hits;
    const Bounds region = path_bounds(sphere.centre, sphere.centre, sphere.radius + cast_slack);
    WorldIndex(world).near_to(region, [&](const Piece& piece) {
        if (!filter.admits(piece)) return;
        const Box pose = pose_at(piece, world.time());
        if (piece.mesh) {
            Nearest best = nothing_within(sphere.radius + touch_tolerance);
            find_nearer(best, piece, pose, sphere.centre, 0);
            if (!best.is_found()) return;
            const Vec3 normal = best.normal == Vec3{0} ? up : best.normal;
            hits.push_back({{piece.id, best.point, normal}, best.distance - sphere.radius});
        } else if (const auto met =
                       find_contact({sphere.centre, sphere.radius + piece.rounding}, pose)) {
            const Vec3 point = met->point + piece.rounding * met->normal;
            hits.push_back({{piece.id, point, met->normal}, -met->depth});
        }
    });
    std::ranges::sort(hits, {}, &Hit::piece);
    return hits;
}

double boom_length(const World& world, const Sphere& pivot, Vec3 goal, double before,
                   double seconds, Filter filter) {
    require(before >= 0, "a boom's length", "be 0 or more");
    require_not_negative(seconds, "a frame's time");

    // [boom_length]
    const auto hit = cast_sphere(world, pivot, goal, filter);
    const double room = hit ? hit->distance : distance(pivot.centre, goal);
    if (room <= before) return room;

    constexpr double half_life = 0.15;  // seconds in which it goes half of the way back out
    return std::lerp(room, before, std::exp2(-seconds / half_life));
    // [/boom_length]
}

}  // namespace seamless
