#include "seamless/character/surroundings.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <numbers>
#include <utility>

#include "seamless/shapes/sphere_box.hpp"
#include "seamless/world/against_piece.hpp"

namespace seamless {

namespace {

// Ground may be this many degrees too steep. Too low, and a 45° ramp whose corners were saved as
// floats is walkable only here and there. Too high, and the limit is not what the game asked for.
constexpr double slope_leeway = 0.1;

// How far a kept region reaches: all round in radii, and ahead in steps. Too little, and the index
// is searched often. Too much, and every question has a long list to read.
constexpr double spare_radii = 0.5;
constexpr double steps_ahead = 20;
constexpr double most_radii_ahead = 6;

Bounds bounds_round(Vec3 foot, double length, double reach) {
    return {foot - reach, foot + Vec3{reach, reach + length, reach}};
}

}  // namespace

void Surroundings::Gathered::clear(const Bounds& new_region) {
    region = new_region;
    solids.clear();
    poses.clear();
    branches.clear();
    has_sensors = has_bodies = has_platforms = false;
}

void Surroundings::begin(const World& world, const Actor& actor, const Capsule& capsule) {
    const WorldIndex index(world);
    const bool is_same_level = edition_ == index.edition() && senses_ == actor.senses &&
                               blockers_.layers == actor.blocked_by &&
                               blockers_.except == actor.body;
    is_as_left_ = is_same_level && capsule.foot.centre == left_as_.foot.centre &&
                  capsule.foot.radius == left_as_.foot.radius &&
                  capsule.stretch == left_as_.stretch;
    left_as_ = {};
    world_ = &world;
    if (!is_same_level) {
        edition_ = index.edition();
        blockers_ = {actor.blocked_by, actor.body};
        senses_ = actor.senses;
        fixed_.clear({Vec3{1}, Vec3{-1}});
    }
    if (slope_limit_ != actor.slope_limit) {
        slope_limit_ = actor.slope_limit;
        ground_cosine_ = std::cos(glm::radians(slope_limit_ + slope_leeway));
    }
    heading_ = actor.velocity * world.dt();
    radius_ = actor.radius;
    spine_ = capsule.stretch;
    margin_ = spare_radii * actor.radius;
    room_ = bounds_round(capsule.foot.centre, capsule.stretch, 1.01 * actor.radius);
    time_ = world.step_start();
    admits_bodies_ = false;
    bumps.clear();
    path.clear();
    path.push_back(capsule.foot.centre);

    if (has_loose_ || index.has_loose_pieces()) loose_.clear({Vec3{1}, Vec3{-1}});
    has_loose_ = index.has_loose_pieces() || !shuttles_.empty();
    cover(room_);
}

void Surroundings::leave(const Actor& actor) {
    left_as_ = capsule_of(actor);
}

std::vector<Nearest> Surroundings::each_piece_near(Vec3 point, double reach) {
    std::vector<Nearest> all;
    WorldIndex(*world_).near_to(bounds_round(point, 0, reach), [&](const Piece& piece) {
        Nearest own = nothing_within(reach);
        if (blockers_.admits(piece)) find_nearer(own, piece, pose_at(piece, time_), point, 0);
        if (own.is_found()) all.push_back(own);
    });
    std::ranges::sort(all, {}, &Nearest::piece);
    return all;
}

[[gnu::flatten]] Nearest Surroundings::nearest(Vec3 foot, double reach, double spine) {
    Nearest best = nothing_within(reach);
    cover(bounds_round(foot, spine, best.rank));
    const auto is_near = [&](const Bounds& bounds) {
        const Vec3 gap = max(max(bounds.low - (foot + spine * up), foot - bounds.high), 0.0);
        return dot(gap, gap) <= 1.0001 * best.rank * best.rank + 1e-18;
    };
    const auto search = [&](const Gathered& list, const Kept& solid, const Box& pose) {
        const std::span branches(list.branches.data() + solid.first_branch, solid.branches);
        find_nearer(best, *solid.piece, pose, foot, spine, &branches);
    };
    for (const Kept& solid : fixed_.solids) {
        if (is_near(solid.bounds)) search(fixed_, solid, solid.piece->box);
    }
    for (std::size_t i = 0; i < loose_.solids.size(); ++i) {
        const Kept& solid = loose_.solids[i];
        if (!is_near(solid.bounds)) continue;
        const Piece& piece = *solid.piece;
        if (piece.is_body && (!admits_bodies_ || std::ranges::count(ignored_, piece.id) > 0))
            continue;
        search(loose_, solid, loose_.poses[i]);
    }
    return best;
}

void Surroundings::set_progress(double share) {
    time_ = time_at(share);
    for (std::size_t i = 0; i < loose_.solids.size(); ++i) {
        const Piece& piece = *loose_.solids[i].piece;
        if (!moves(piece)) continue;
        loose_.poses[i] = pose_at(piece, time_);
        loose_.solids[i].bounds = bounds_at(piece, loose_.poses[i]);
    }
}

Vec3 Surroundings::travel(PieceId id, Vec3 point, double from, double to) const {
    const Piece* piece = WorldIndex(*world_).find(id);
    return piece ? travel_of(*piece, point, time_at(from), time_at(to)) : Vec3{0};
}

double Surroundings::longest_travel(Vec3 foot, double reach) {
    constexpr double most_looks = 1000;
    const double stride = 0.47 * radius_;  // between looks at a platform, along its way
    cover(bounds_round(foot, spine_, 1.01 * (reach + stride)));
    double longest = 0;
    for (std::size_t i = 0; i < loose_.solids.size(); ++i) {
        const Piece& piece = *loose_.solids[i].piece;
        if (!moves(piece) || piece.is_body) continue;
        // A piece that tips may pass the head faster than the foot.
        const Box& pose = loose_.poses[i];
        const double travel = world_->dt() * std::max(speed_at(piece, pose, foot),
                                                      speed_at(piece, pose, foot + spine_ * up));
        const int looks = 1 + static_cast<int>(std::min(travel / stride, most_looks));
        for (int look = 1; look <= looks && travel > longest; ++look) {
            Nearest within = nothing_within(reach + stride);
            find_nearer(within, piece, pose_at(piece, time_at(1.0 * look / looks)), foot, spine_);
            if (within.is_found()) longest = travel;
        }
    }
    return longest;
}

void Surroundings::admit_bodies(std::vector<PieceId> except) {
    admits_bodies_ = true;
    ignored_ = std::move(except);
}

bool Surroundings::may_have_sensors_in(const Bounds& region) const {
    const auto may_have = [&](const Gathered& list) {
        return list.has_sensors || !bounds_contain(list.region, region);
    };
    return may_have(fixed_) || (has_loose_ && may_have(loose_));
}

inline void Surroundings::cover(const Bounds& region) {
    if (!bounds_contain(fixed_.region, region)) gather_fixed(region);
    if (has_loose_ && !bounds_contain(loose_.region, region)) gather_loose(region);
}

void Surroundings::gather_fixed(const Bounds& needed) {
    const Vec3 moved = path.back() - path.front();
    const Bounds both = union_of(needed, {room_.low + moved, room_.high + moved});
    const double most = most_radii_ahead / spare_radii * margin_;
    const Vec3 ahead = clamp(steps_ahead * heading_, -most, most);
    fixed_.clear(widened({both.low + min(ahead, 0.0), both.high + max(ahead, 0.0)}, margin_));

    // The loose list takes its shuttles from here, so it cannot outlast this one.
    shuttles_.clear();
    loose_.region = {Vec3{1}, Vec3{-1}};
    WorldIndex(*world_).in_level(fixed_.region, [&](const Piece& piece) {
        if (moves(piece)) return shuttles_.push_back(&piece);
        add(fixed_, piece, piece.box);
    });
    has_loose_ |= !shuttles_.empty();
}

void Surroundings::gather_loose(const Bounds& needed) {
    const Vec3 moved = path.back() - path.front();
    const Bounds both = union_of(needed, {room_.low + moved, room_.high + moved});
    const Vec3 ahead = clamp(heading_, -2 * margin_, 2 * margin_);
    const Bounds wanted =
        widened({both.low + min(ahead, 0.0), both.high + max(ahead, 0.0)}, margin_ / 4);
    if (!bounds_contain(fixed_.region, wanted)) gather_fixed(wanted);
    loose_.clear(wanted);
    const auto offer = [&](const Piece& piece) {
        if (piece.id == blockers_.except) return;
        if (!bounds_overlap(bounds_between(piece, time_at(0), time_at(1)), wanted)) return;
        add(loose_, piece, pose_at(piece, time_));
    };
    for (const Piece* shuttle : shuttles_) offer(*shuttle);
    WorldIndex(*world_).loose(wanted, offer);
}

void Surroundings::add(Gathered& list, const Piece& piece, const Box& pose) {
    list.has_sensors |= (piece.layers & senses_) != 0;
    if (!blockers_.admits(piece)) return;
    list.has_bodies |= piece.is_body;
    list.has_platforms |= moves(piece);
    const auto first = static_cast<std::uint32_t>(list.branches.size());
    if (const Piece::Mesh* mesh = mesh_of(piece); mesh && moves(piece)) {
        list.branches.push_back(mesh->tree.nodes().front());
    } else if (mesh) {
        // The region, as the mesh's own axes see it.
        const Vec3 half = (list.region.high - list.region.low) / 2.0 + piece.rounding;
        const Vec3 middle = to_local(pose, (list.region.low + list.region.high) / 2.0);
        const auto& [x, y, z] = pose.axes;
        const Vec3 reach{dot(half, abs(x)), dot(half, abs(y)), dot(half, abs(z))};
        mesh->tree.list_branches({middle - reach, middle + reach}, list.branches);
        if (list.branches.size() == first) return;
    }
    const auto count = static_cast<std::uint32_t>(list.branches.size()) - first;
    list.solids.push_back({bounds_at(piece, pose), &piece, first, count});
    if (&list == &loose_) list.poses.push_back(pose);
}

double Surroundings::time_at(double share) const {
    return share == 1 ? world_->time() : world_->step_start() + share * world_->dt();
}

// ---- Getting out of the solid, for an actor that a game has put in it ----

namespace {

using controller::push_clear;

// The places to try lie in rings, a stride apart. Past these they spread out, and may be on the far
// side of a roof, or of the solid that it is buried in.
constexpr int near_rings = 32;
constexpr int all_rings = 160;

// The first call tries this many. Too few, and one whose feet are in the floor is seen there.
// Too many, and one with no room stalls a frame.
constexpr int rings_at_once = 8;

constexpr double diagonal = 1 / std::numbers::sqrt2;
constexpr double headings[][2]{{1, 0},  {0, 1},  {diagonal, diagonal},   {diagonal, -diagonal},
                               {-1, 0}, {0, -1}, {-diagonal, -diagonal}, {-diagonal, diagonal}};

// A wall shuts a way, but not for one who is inside it already.
bool is_open(const World& world, Vec3 from, Vec3 offset, Filter filter) {
    const auto hit = cast_ray(world, from, from + offset, filter);
    return !hit || hit->distance == 0;
}

std::optional<Vec3> try_ring(const Collider& me, const World& world, Vec3 foot, Filter filter,
                             int ring) {
    const bool is_near = ring <= near_rings;
    // The far rings begin again from the middle.
    const double strides = is_near ? ring : 10 * (std::pow(1.1, ring - near_rings) - 1);
    const double far = strides * controller::stride_of(me);
    const auto clear_place = [&](Vec3 offset) -> std::optional<Vec3> {
        const auto push = push_clear(me, foot + offset, 0.99 * me.radius);
        if (!push || offset.y + push->y < -me.radius / 2) return std::nullopt;
        return foot + offset + *push;
    };

    const Vec3 brow = foot + (me.spine + me.radius / 2) * up;
    if (const auto place = clear_place(far * up)) {
        if (!is_near || is_open(world, brow, *place - foot, filter)) return place;
    }
    const Vec3 middle = foot + me.spine / 2 * up;
    for (const auto& [x, z] : headings) {
        const auto place = clear_place(far * Vec3{x, 0, z});
        if (place && is_open(world, middle, *place - foot, filter)) return place;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec3> find_way_out(const Collider& me, const World& world, Vec3 foot, Filter filter,
                                 int& rings_tried) {
    // A long push downwards means that its middle is under a floor.
    const auto push = push_clear(me, foot, 0.99 * me.radius);
    if (push && push->y > -me.radius / 2) return foot + *push;

    for (int rings = rings_tried == 0 ? rings_at_once : 1; rings > 0; --rings) {
        rings_tried = rings_tried % all_rings + 1;
        if (const auto place = try_ring(me, world, foot, filter, rings_tried)) return place;
    }
    return std::nullopt;
}

}  // namespace seamless
