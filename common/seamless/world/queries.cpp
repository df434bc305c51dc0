#include "seamless/world/queries.hpp"

#include <algorithm>

#include "seamless/world/against_piece.hpp"
#include "seamless/world/arguments.hpp"
#include "seamless/world/beam.hpp"
#include "seamless/world/deepest_contact.hpp"

namespace seamless {

namespace {

// [hair]
// A ray is a sphere of this radius, in metres, and a sphere is cast this much smaller than it is.
// Too low, and rounding opens a seam. Too high, and a ray hits what it should just miss.
constexpr double hair = 1e-7;
// [/hair]

// How much of a ray's start is left out, in metres. Too low, and a ray that leaves a surface at a
// slant hits it. Too high, and it misses a plate that is right in front of it.
constexpr double ray_head_start = 1e-4;

std::optional<double> first_in_beam(const Nearby::View& view, const Sphere& sphere, Vec3 motion) {
    Beam beam{{sphere.centre, sphere.radius + hair}, motion};
    std::optional<double> first;
    view.world.for_each_near(beam, [&](const Piece& piece, const Bounds&) {
        if (!view.filter.admits(piece)) return;
        const auto time = sweep_against({sphere}, motion, pose_at(piece, view.world.time()), piece);
        if (time && *time <= beam.fraction) first = beam.fraction = *time;
    });
    return first;
}

// Sweeps `probe`, and reports where a sphere of the true `radius` would have touched.
std::optional<Hit> cast(const Nearby::View& view, const Sphere& probe, Vec3 to, double radius) {
    const Vec3 motion = to - probe.centre;
    const auto fraction = first_in_beam(view, probe, motion);
    if (!fraction) return std::nullopt;

    // The sweep says when. The deepest contact says what, because it knows a face from a seam.
    const Sphere stopped{probe.centre + *fraction * motion, probe.radius + 100 * hair};
    StepReport unread;
    Nearby nearby(view, path_bounds(stopped.centre, stopped.centre, 2 * stopped.radius), unread);
    const auto contact = deepest_contact(nearby, stopped);
    if (!contact) return std::nullopt;

    const Vec3 heading = motion == Vec3{0} ? -up : normalize(motion);
    if (*fraction == 0 && contact->depth >= stopped.radius) {
        return Hit{{contact->piece->id, probe.centre, -heading}};
    }
    // Make up the difference in radius, unless it is such a graze that this would be a guess.
    const double approach = -dot(heading, contact->normal);
    const double gap = stopped.radius - contact->depth - radius;
    const double further = approach > 1e-3 ? gap / approach : 0;
    const double gone = std::max(*fraction * length(motion) + further, 0.0);
    const bool exact = *fraction > 0 && contact->feature == Feature::Face;
    const Vec3 point = probe.centre + gone * heading - radius * contact->normal;
    return Hit{{contact->piece->id, exact ? point : contact->point, contact->normal}, gone};
}

}  // namespace

std::optional<Hit> cast_ray(const World& world, Vec3 from, Vec3 to, Filter filter) {
    require_finite(from, "a ray's start");
    require_finite(to, "a ray's end");
    if (distance(from, to) <= ray_head_start) return std::nullopt;
    const Vec3 start = from + ray_head_start * normalize(to - from);
    auto hit = cast({world, filter}, {start, hair}, to, 0);
    if (hit && hit->distance > 0) hit->distance += ray_head_start;
    return hit;
}

std::optional<Hit> cast_sphere(const World& world, const Sphere& sphere, Vec3 to, Filter filter) {
    require_finite(sphere.centre, "a sphere's centre");
    require_radius(sphere.radius, "a sphere's radius");
    require_finite(to, "a sphere's goal");
    return cast({world, filter}, {sphere.centre, sphere.radius - hair}, to, sphere.radius);
}

std::vector<Hit> find_overlaps(const World& world, const Sphere& sphere, Filter filter) {
    require_finite(sphere.centre, "a sphere's centre");
    require_not_negative(sphere.radius, "a sphere's radius");
    std::vector<Hit> hits;
    const Bounds region = path_bounds(sphere.centre, sphere.centre, sphere.radius + hair);
    world.for_each_near(region, [&](const Piece& piece, const Bounds&) {
        if (!filter.admits(piece)) return;
        const auto contact = contact_with({sphere}, pose_at(piece, world.time()), piece);
        if (contact) hits.push_back({{piece.id, contact->point, contact->normal}, -contact->depth});
    });
    std::ranges::sort(hits, {}, &Hit::piece);
    return hits;
}

}  // namespace seamless
