#include "seamless/flat/flat_actor.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <tuple>
#include <vector>

#include "seamless/flat/axes_to_test.hpp"
#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/penetration.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

// [free_ways]
// Along each side of each piece that is near, both ways, except where something is in the way.
std::vector<Vec2> free_ways(RealRect rect, const FlatView& view) {
    std::vector<Vec2> ways;
    view.for_each(rect, rect, [&](const FlatPiece& piece, RealRect) {
        for (const Vec2 axis : axes_to_test(piece.corners)) {
            for (const Vec2 way : {Vec2{axis.y, -axis.x}, Vec2{-axis.y, axis.x}}) {
                if (std::ranges::count(ways, way) == 0) ways.push_back(way);
            }
        }
    });
    std::erase_if(ways, [&](Vec2 way) { return view.is_blocked(rect, way); });
    return ways;
}
// [/free_ways]

static bool is_gentle(Vec2 way, const FlatActor& actor) {
    return std::abs(way.y) <= steepest_walk(actor) * std::abs(way.x);
}

double steepest_walk(const FlatActor& actor) {
    constexpr double margin = 1e-7;  // degrees, so that a slope of exactly the limit is walkable
    return std::tan(glm::radians(actor.slope_limit + margin));
}

// [way_across]
std::optional<Vec2> way_across(const FlatActor& actor, Vec2 wish, const FlatView& view) {
    std::optional<Vec2> nearest;
    for (const Vec2 way : free_ways(actor.rect, view)) {
        if (way.x * wish.x <= 0) continue;
        const Vec2 along{wish.x, wish.x * way.y / way.x};
        if (!nearest || std::abs(along.y - wish.y) < std::abs(nearest->y - wish.y)) nearest = along;
    }
    return nearest && is_gentle(*nearest, actor) ? nearest : std::nullopt;
}
// [/way_across]

std::optional<Vec2> way_to_slip(const FlatActor& actor, double speed, const FlatView& view) {
    std::optional<Vec2> steepest;
    for (const Vec2 way : free_ways(actor.rect, view)) {
        if (way.y * speed <= 0 || is_gentle(way, actor)) continue;
        if (!steepest || std::abs(way.y) > std::abs(steepest->y)) steepest = way;
    }
    if (!steepest) return std::nullopt;
    return *steepest * std::abs(speed);
}

namespace {

bool is_on_slope(const FlatActor& actor, const FlatView& view) {
    constexpr double nearly_down = 1e3;
    const auto leans = [&](double side) {
        const auto way = way_across(actor, {side, nearly_down}, view);
        return way && snapped(way->y) != 0;
    };
    return leans(-1) || leans(1);
}

// Puts an actor back on the ground if a slope is why it left. `start` is how it began its move.
void keep_to_slope(FlatActor& actor, const FlatActor& start, const FlatView& view) {
    if (start.velocity.y < 0 || !is_standing(start, view)) return;
    const double climbed = start.rect.top - actor.rect.top;
    const double across = std::abs(actor.rect.left - start.rect.left);
    const double furthest = climbed + across * steepest_walk(actor);
    const double drop = view.time_to_hit(actor.rect, {0, 1}, furthest);
    if (drop == 0 || snapped(drop - furthest) > 0) return;

    FlatActor landed = actor;
    landed.rect = moved_by(actor.rect, {0, drop});
    landed.velocity.y = 0;
    const bool met_a_slope =
        snapped(climbed) > 0 || is_on_slope(start, view) || is_on_slope(landed, view);
    if (met_a_slope && is_standing(landed, view)) actor = landed;
}

// The shift along `aside` after which the actor could go a pixel along `ahead`.
std::optional<Vec2> shift_past(const FlatActor& actor, Vec2 ahead, Vec2 aside,
                               const FlatView& view) {
    const RealRect probe = swept_by(actor.rect, ahead);
    const Vec2 reach = actor.corner_reach * aside;
    std::vector<Shadow> blocked;
    view.without_planks().for_each(
        swept_by(swept_by(probe, reach), -reach), probe, [&](const FlatPiece& piece, RealRect at) {
            // At a pixel a second, times are distances.
            const auto [enter, leave] = sweep_polygon(at, aside, piece.corners);
            if (enter < leave) blocked.push_back({enter, leave});
        });
    const std::optional<double> shift = nudge(blocked, actor.corner_reach);
    if (!shift || view.time_to_hit(actor.rect, *shift * aside, 1) < 1 - 1e-6) return std::nullopt;
    return *shift * aside;
}

// Corner correction, for an actor that has met a ceiling or an upright wall. If a shift of up to
// its corner_reach would clear the way, this makes it, and returns the heading to go on with.
std::optional<Vec2> round_corner(FlatActor& actor, const FlatView& view) {
    if (actor.corner_reach == 0) return std::nullopt;
    const Vec2 velocity = actor.velocity;

    const Vec2 upwards{0, -1};
    if (velocity.y < 0 && !view.is_blocked(actor.rect, {velocity.x, 0})) {
        const auto shift = shift_past(actor, upwards, {1, 0}, view);
        if (!shift || snapped(shift->x) * velocity.x < 0) return std::nullopt;  // never backwards
        actor.rect = moved_by(actor.rect, *shift);
        return Vec2{0, velocity.y};
    }

    // Only an upright wall counts, or nudge after nudge would climb a slope that is too steep.
    const Vec2 forwards{std::copysign(1.0, velocity.x), 0};
    const bool is_upright = view.is_blocked(actor.rect, 1e-3 * forwards + upwards) &&
                            view.is_blocked(actor.rect, 1e-3 * forwards - upwards);
    if (velocity.x == 0 || !is_upright || !view.is_blocked(actor.rect, forwards)) {
        return std::nullopt;
    }
    const auto shift = shift_past(actor, forwards, {0, 1}, view);
    if (!shift) return std::nullopt;
    actor.rect = moved_by(actor.rect, *shift);
    return Vec2{velocity.x, 0};
}

// A step needs a handful, and one more for each buried corner that it misses by a rounding error.
// If they run out, the actor loses the rest of the step, and is still outside every piece.
constexpr int most_flat_passes = 256;

// [new_heading]
// Where to go, now that the old heading is blocked. Whatever is stopped leaves the velocity.
Vec2 new_heading(FlatActor& actor, const FlatView& view) {
    Vec2& velocity = actor.velocity;
    if (!view.is_blocked(actor.rect, velocity)) return velocity;
    if (const auto past = round_corner(actor, view)) return *past;

    if (const auto across = way_across(actor, velocity, view)) {
        const bool falls_under_a_roof = velocity.y > 0 && across->y > velocity.y;
        if (!falls_under_a_roof) velocity.y = 0;
        return *across;
    }
    velocity.x = 0;
    if (!view.is_blocked(actor.rect, velocity)) return velocity;
    if (const auto slip = way_to_slip(actor, velocity.y, view)) return *slip;
    velocity.y = 0;
    return velocity;
}
// [/new_heading]

// Moves the actor at its velocity for that long, following the surfaces that it meets.
void slide_along(FlatActor& actor, const FlatView& view, double dt) {
    Vec2 heading = actor.velocity;
    double time_left = dt;
    for (int pass = 0; pass < most_flat_passes; ++pass) {
        const double time = view.time_to_hit(actor.rect, heading, time_left);
        if (time == 0) {
            heading = new_heading(actor, view);
        } else if (time_left > 0) {
            actor.rect = moved_by(actor.rect, heading * std::min(time, time_left));
            time_left -= std::min(time, time_left);
        } else {
            break;
        }
    }
}

// All the pieces that share a motion are one body, however many they are.
struct FlatBody {
    FlatMotion motion;
    Vec2 shift;  // in this step
};

// Those that could reach the actor, with the one that rises most first, and then the slowest.
std::vector<FlatBody> bodies_near(RealRect rect, const FlatView& before, const FlatView& after) {
    std::vector<FlatBody> bodies{{FlatMotion{}, Vec2{0}}};
    const auto gather = [&](const FlatPiece& piece, RealRect) {
        const FlatMotion motion = piece.motion;
        if (std::ranges::count(bodies, motion, &FlatBody::motion) > 0) return;
        bodies.push_back({motion, offset_at(motion, after.time) - offset_at(motion, before.time)});
    };
    after.for_each(rect, rect, gather);
    // Any of those may take the actor to where there are more.
    RealRect reach = rect;
    for (const FlatBody& body : bodies) reach = swept_by(reach, body.shift);
    after.for_each(reach, rect, gather);

    std::ranges::sort(bodies, {}, [](const FlatBody& body) {
        const auto [velocity, period] = body.motion;
        return std::tuple(body.shift.y, std::abs(body.shift.x), velocity.x, velocity.y, period);
    });
    return bodies;
}

FlatView with_only(const FlatBody& body, FlatView view) {
    view.only = body.motion;
    return view;
}

// As near to `goal` as one body lets the actor get, if it had kept its place on that body so far.
RealRect pushed_by(const FlatBody& body, const FlatActor& actor, RealRect goal,
                   const FlatView& after) {
    const RealRect from = moved_by(actor.rect, body.shift);
    const Vec2 way{snapped(goal.left - from.left), snapped(goal.top - from.top)};
    FlatActor pushed{from, way, actor.slope_limit};
    slide_along(pushed, with_only(body, after), 1);
    return pushed.rect;
}

// Lets the moving pieces carry, push and crush the actor, as they go from one view to the other.
void ride_blocks(FlatActor& actor, const FlatView& before, const FlatView& after) {
    actor.crushed = false;
    const std::vector<FlatBody> bodies = bodies_near(actor.rect, before, after);
    if (bodies.size() == 1) return;

    const auto underfoot = std::ranges::find_if(bodies, [&](const FlatBody& body) {
        return with_only(body, before).is_blocked(actor.rect, {0, 1});
    });
    RealRect goal = moved_by(actor.rect, underfoot == bodies.end() ? Vec2{0} : underfoot->shift);
    for (const FlatBody& body : bodies) {
        if (body.shift != Vec2{0}) goal = pushed_by(body, actor, goal, after);
    }
    // What stands still has the last word, so that nothing is pushed through a wall.
    for (const FlatBody& body : bodies) {
        if (body.shift == Vec2{0}) goal = pushed_by(body, actor, goal, after);
    }

    const Vec2 way_out = way_out_of(goal, after);
    actor.rect = moved_by(goal, way_out);
    constexpr double longest_squeeze = 4;  // pixels: one that is caught by less than this pops out
    actor.crushed = snapped(length(way_out) - longest_squeeze) > 0;
}

void check_flat_move(const FlatActor& actor, double time, double dt) {
    const auto [left, top, right, bottom] = actor.rect;
    require_finite({left, top, 0}, "an actor's rect");
    require_finite({right, bottom, 0}, "an actor's rect");
    require(left <= right && top <= bottom, "an actor's rect", "not be inside out");
    require(std::isfinite(length(actor.velocity)), "an actor's velocity", "be finite");
    require(actor.slope_limit >= 0 && actor.slope_limit <= 89, "an actor's slope_limit",
            "be from 0 to 89 degrees");
    require_not_negative(actor.corner_reach, "an actor's corner_reach");
    require_not_negative(time, "the time");
    require_not_negative(dt, "dt");
}

}  // namespace

bool is_standing(const FlatActor& actor, const FlatView& view) {
    return view.is_blocked(actor.rect, {0, 1}) && !way_to_slip(actor, 1, view);
}

void move_flat(FlatActor& actor, const FlatLevel& level, double time, double dt) {
    check_flat_move(actor, time, dt);
    if (dt == 0) return;

    // [move_flat]
    const FlatView before{level, time, !actor.drops};
    const FlatView view{level, time + dt, !actor.drops};
    actor.rect = moved_by(actor.rect, way_out_of(actor.rect, before));
    ride_blocks(actor, before, view);

    const FlatActor start = actor;
    slide_along(actor, view, dt);
    if (actor.keeps_to_slopes) keep_to_slope(actor, start, view);

    actor.grounded = actor.velocity.y >= 0 && is_standing(actor, view);
    actor.on_plank = actor.grounded && !is_standing(actor, view.without_planks());
    // [/move_flat]
}

}  // namespace seamless
