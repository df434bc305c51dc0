#pragma once

// What the side-on and top-down moves share: their trail, other actors, and sensors.

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "seamless/flat/flat_actor.hpp"

namespace seamless {

// What a move leaves behind, for its report.
struct FlatTrail {
    std::vector<Vec2> path;          // of the actor's centre, from where it began
    std::vector<FlatSurface> bumps;  // a piece may be here more than once
};

// Sets the actor's rect, velocity and `crushed`, and adds to the trail, which has been begun.
void move_top_down(FlatActor& actor, const FlatLevel& level, double time, double dt,
                   FlatTrail& trail);

// Adds up the ways out of the bodies that an actor overlaps. For a side-on actor they are level.
class BodyPush {
public:
    explicit BodyPush(const FlatActor& actor) : actor_(actor), shape_(shape_of(actor)) {}

    void add(const FlatPiece& body);

    // The shift that takes the actor out of them, or with a nudge_speed, its share for this step.
    Vec2 shift(double dt) const;

private:
    const FlatActor& actor_;
    FlatShape shape_;
    Vec2 sum_{0};
};

// A body is a box or a circle, so its bounds say all about it.
inline Gap2 gap_to_body(const FlatActor& actor, const FlatShape& shape, const FlatPiece& body) {
    const Vec2 offset = centre_of(shape.core) - centre_of(body.bounds);
    const Vec2 apart{snapped(offset.x), snapped(offset.y)};
    const Vec2 clear = abs(apart) - (size_of(shape.core) + size_of(body.bounds)) / 2.0;
    const double rounding = shape.rounding + body.rounding;
    const Vec2 outside = max(clear, 0.0);
    const double far = length(outside);
    const double width = far + std::min(std::max(clear.x, clear.y), 0.0) - rounding;
    if (snapped(width) >= 0) return {{}, width};

    // Two in one place part in a direction that is their own, so a heap does not become a line.
    const bool is_first = actor.body < body.id;
    if (!actor.top_down) {
        const double side = apart.x != 0 ? apart.x : is_first ? -1 : 1;
        const double beside = std::sqrt(rounding * rounding - outside.y * outside.y);
        return {{std::copysign(1.0, side), 0}, clear.x - beside};
    }
    if (apart == Vec2{0}) {
        const double angle = abs(static_cast<double>(actor.body) - static_cast<double>(body.id));
        return {(is_first ? -1.0 : 1.0) * Vec2{std::cos(angle), std::sin(angle)}, width};
    }
    if (snapped(far) > 0) return {sign(apart) * outside / far, width};
    // Boxes part along the axis on which they overlap less, and along both if that is a tie.
    const double lead = apart.x == 0 ? -1 : apart.y == 0 ? 1 : snapped(clear.x - clear.y);
    return {sign(apart) * normalize(Vec2{lead >= 0, lead <= 0}), width};
}

// The sensor's travel is shared out along the path, which is exact for a straight one.
inline bool path_crosses(std::span<const Vec2> path, const FlatShape& shape,
                         const FlatPiece& sensor, Vec2 offset, Vec2 travel) {
    double whole = 0;
    for (std::size_t i = 1; i < path.size(); ++i) whole += distance(path[i - 1], path[i]);
    const auto meets = [&](Vec2 from, Vec2 motion) {
        const FlatSweep sweep = sweep_piece(moved_by(shape, from), motion, sensor);
        return sweep.enter < sweep.leave && sweep.enter < 1 && sweep.leave > 0;
    };
    Vec2 from = path.front() - offset;
    if (whole == 0) return meets(from, -travel);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 leg = path[i] - path[i - 1];
        const Vec2 motion = leg - travel * (length(leg) / whole);
        if (meets(from, motion)) return true;
        from += motion;
    }
    return false;
}

inline void BodyPush::add(const FlatPiece& body) {
    const Gap2 gap = gap_to_body(actor_, shape_, body);
    if (gap.width >= -pixel_tolerance) return;
    // Adding and taking away this drops the last digits, so the sum is exact in any order.
    constexpr double coarse = 1 << 16;
    sum_ += (coarse - gap.width * gap.normal) - coarse;
}

// One that is nudged goes half of the way, and leaves the other half to the others.
inline Vec2 BodyPush::shift(double dt) const {
    if (actor_.nudge_speed == 0 || sum_ == Vec2{0}) return sum_;
    return sum_ * std::min(0.5, actor_.nudge_speed * dt / length(sum_));
}

// That shift, for all the bodies in the level.
inline Vec2 push_from_bodies(const FlatActor& actor, const FlatLevel& level, double dt) {
    BodyPush push{actor};
    const TimeSpan step{level.step_start(), level.time()};
    level.for_each_near(actor.rect, step, {actor.blocked_by, actor.body},
                        [&](const FlatPiece& piece) {
                            if (piece.is_body) push.add(piece);
                        });
    return push.shift(dt);
}

// Sets actor.sensors, and the sensors that were entered and left along the trail's path.
inline void sense(FlatActor& actor, const FlatLevel& level, double time, double dt,
                  const FlatTrail& trail, FlatMoved& moved) {
    const Vec2 centre = centre_of(actor.rect);
    const FlatShape shape = moved_by(shape_of(actor), -centre);
    RealRect region = actor.rect;
    for (const Vec2 place : trail.path)
        region = union_of(region, moved_by(actor.rect, place - centre));

    const std::vector<PieceId> before = std::exchange(actor.sensors, {});
    const Filter filter{actor.senses, actor.body};
    level.for_each_near(region, {time, time + dt}, filter, [&](const FlatPiece& piece) {
        const Vec2 start = offset_at(piece.motion, time);
        const Vec2 end = offset_at(piece.motion, time + dt);
        const bool is_inside = snapped(gap_to(moved_by(shape, centre - end), piece).width) <= 0;
        if (is_inside) actor.sensors.push_back(piece.id);
        if (std::ranges::count(before, piece.id) > 0) return;
        if (is_inside || path_crosses(trail.path, shape, piece, start, end - start)) {
            moved.entered.push_back(piece.id);
        }
    });
    std::ranges::sort(actor.sensors);
    std::ranges::sort(moved.entered);
    std::ranges::merge(before, moved.entered, std::back_inserter(moved.left));
    std::erase_if(moved.left,
                  [&](PieceId id) { return std::ranges::count(actor.sensors, id) > 0; });
}

}  // namespace seamless
