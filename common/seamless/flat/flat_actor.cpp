// All that surrounds the side-on move: the checks, the way out of the solid, dropping through
// planks, other actors, and the report.

#include "seamless/flat/flat_actor.hpp"

#include <glm/trigonometric.hpp>

#include "seamless/flat/flat_moves.hpp"
#include "seamless/flat/nearby_solid.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

// A longer move is taken in parts, so that it looks at a strip of the level and not a square.
constexpr double longest_side_on_stride = 256;  // pixels

// A body that goes faster than this, in pixels a second, has been teleported, and carries nobody.
constexpr double fastest_body = 3000;

void check_flat_move(const FlatActor& actor, double time, double dt) {
    const auto [left, top, right, bottom] = actor.rect;
    require_finite({left, top, 0}, "an actor's rect");
    require_finite({right, bottom, 0}, "an actor's rect");
    require(left <= right && top <= bottom, "an actor's rect", "not be inside out");
    require(std::isfinite(length(actor.velocity)), "an actor's velocity", "be finite");
    require_finite({actor.carried, 0}, "an actor's carried velocity");
    require(actor.slope_limit >= 0 && actor.slope_limit <= 89, "an actor's slope_limit",
            "be from 0 to 89 degrees");
    require(actor.top_down || !actor.is_round, "a round actor", "be top_down");
    require_not_negative(actor.corner_reach, "an actor's corner_reach");
    require_not_negative(actor.step_height, "an actor's step_height");
    require_not_negative(actor.nudge_speed, "an actor's nudge_speed");
    require_not_negative(time, "the time");
    require_not_negative(dt, "dt");
    require(length(actor.velocity) * dt <= largest_argument, "an actor's velocity",
            "take it no more than 1e9 pixels in a step");
}

double steepest_walk(const FlatActor& actor) {
    constexpr double margin = 1e-7;  // degrees, so that a slope of exactly the limit is walkable
    return std::tan(glm::radians(actor.slope_limit + margin));
}

// One step of a side-on actor, or a part of one.
class SideOnStep {
public:
    SideOnStep(FlatActor& actor, const FlatLevel& level, SideOnMove move, FlatTrail& trail)
        : actor_(actor), level_(level), move_(move), trail_(trail) {}

    void take(double time, double dt) {
        follow_body_underfoot(time, dt);
        // With no width or height it could slip along a seam, so it has a little.
        const Vec2 pad = max(100 * pixel_tolerance - size_of(actor_.rect) / 2.0, 0.0);
        const auto grow = [&rect = actor_.rect](Vec2 by) {
            const Vec2 low = Vec2{rect.left, rect.top} - by;
            const Vec2 high = max(low, Vec2{rect.right, rect.bottom} + by);
            rect = {low.x, low.y, high.x, high.y};
        };
        grow(pad);
        const Vec2 speed = abs(actor_.velocity) + abs(actor_.carried);
        const double far = (speed.x + speed.y) * dt;
        const int strides = 1 + static_cast<int>(std::min(far / longest_side_on_stride, 4095.0));
        for (int stride = 0; stride < strides; ++stride) {
            const double start = time + dt * stride / strides;
            if (const double turn = take_part(start, dt / strides, true); turn > 0) {
                take_part(start, turn, false);
                take_part(start + turn, dt / strides - turn, false);
            }
        }
        grow(-pad);
    }

    bool was_crushed = false;  // at any time
    bool met_sensors = false;  // or came near to one
    bool met_bodies = false;

private:
    Filter filter() const { return {actor_.blocked_by, actor_.body}; }

    // Seconds until a piece that reaches the actor turns back, or 0 if none does in this time.
    double first_turn(const NearbySolid& solid, double time, double dt) const {
        double first = dt;
        for (const SolidPiece& near : solid.pieces) {
            const FlatPiece& piece = *solid.source_of(near).piece;
            if (piece.motion.period == 0) continue;
            const double half = piece.motion.period / 2;
            const double turn = half - std::fmod(std::abs(time - piece.motion.since), half);
            if (turn < 1e-4 * dt || turn > 0.9999 * first) continue;
            const Vec2 from = offset_at(piece.motion, time);
            const Vec2 travel = offset_at(piece.motion, time + turn) - from;
            const RealRect reach = moved_by(widened(actor_.rect, 0.01), -from);
            const FlatSweep sweep = sweep_piece({reach}, -travel, piece);
            if (sweep.enter < sweep.leave && sweep.enter < 1 && sweep.leave > 0) first = turn;
        }
        return first < dt ? first : 0;
    }

    void follow_body_underfoot(double time, double dt) {
        const std::optional<FlatGround>& ground = actor_.ground;
        if (!ground || !ground->body_centre || !level_.contains(ground->piece)) return;
        const Vec2 velocity = (level_.centre(ground->piece) - *ground->body_centre) / dt;
        const FlatPiece& body = level_.piece(ground->piece);
        const RealRect now = widened(body.bounds, body.rounding);
        const bool is_beside = snapped(now.left - actor_.rect.right) >= 0 ||
                               snapped(actor_.rect.left - now.right) >= 0;
        const bool has_jumped_past = is_beside && velocity.y < 0;
        if (has_jumped_past || length(velocity) > fastest_body) return;
        sight_.mount = ground->piece;
        sight_.mount_velocity = {snapped(velocity.x), snapped(velocity.y)};
        sight_.mount_arrives = time + dt;
    }

    // Keeps an actor that is dropping below the top of its plank, however that sinks or slopes.
    void keep_dropping(double time, double dt) {
        const bool begins = actor_.drops && actor_.on_plank;
        const bool goes_on = actor_.is_dropping && !actor_.grounded;
        actor_.is_dropping = false;
        if ((!begins && !goes_on) || actor_.velocity.y < 0) return;
        actor_.carried.y = 0;
        double needed = 0;
        const FlatView view{level_, time, true, {}, filter(), false};
        const RealRect reach = widened(actor_.rect, 0.01);
        view.for_each(reach, reach, [&](const FlatPiece& piece, RealRect rect) {
            if (!piece.one_way) return;
            const Vec2 own =
                (offset_at(piece.motion, time + dt) - offset_at(piece.motion, time)) / dt;
            const double across = actor_.velocity.x + actor_.carried.x - own.x;
            for_each_top_side(sharp_outline_of(piece), [&](Vec2 from, Vec2 to, Vec2 normal) {
                const auto [enter, leave] = sweep_polygon(rect, Vec2{0}, {from, to});
                if (enter >= leave || std::abs(normal.x) > -normal.y * steepest_) return;
                actor_.is_dropping = true;
                needed = std::max(needed, own.y - across * normal.x / normal.y);
            });
        });
        // On the first step it keeps its own speed as well, to get its feet under the top.
        if (snapped(actor_.velocity.y - needed) > 0) return;
        actor_.velocity.y = needed + (begins ? actor_.velocity.y : 0);
    }

    // Returns false if it must stay where it is. One that is crushed waits until what is on it has
    // gone or stopped. Then it takes only a way that is too short to lead through a wall.
    bool leave_solid(double time, bool is_in_moving_piece) {
        if (actor_.crushed && is_in_moving_piece) return false;
        const FlatView view{level_, time, false, {}, filter(), false};
        RealRect out = moved_by(actor_.rect, way_out_of(actor_.rect, view));

        // A rounded piece is a little larger to this move than it is to that search.
        double margin = 0;
        view.for_each(widened(out, 1), {}, [&](const FlatPiece& piece, RealRect) {
            if (piece.rounding > 0) margin = 256;
        });
        std::vector<FlatPiece> sharp;
        view.for_each(widened(out, margin), {}, [&](const FlatPiece& piece, RealRect) {
            sharp.push_back({sharp_outline_of(piece)});
            for (Vec2& corner : sharp.back().corners) corner += offset_at(piece.motion, time);
        });
        out = moved_by(out, way_out_of(out, {FlatLevel(sharp)}));

        const Vec2 size = size_of(out);
        const double far = distance(centre_of(out), centre_of(actor_.rect));
        if (actor_.crushed && far > 0.99 * std::min(size.x, size.y)) return false;
        actor_.rect = out;
        trail_.path.back() = centre_of(out);
        return true;
    }

    // Returns 0 once it has moved. But if it may be split, and a piece turns back on the way, it
    // only returns when that is. Otherwise a press could come and go between two steps.
    double take_part(double time, double dt, bool may_split) {
        keep_dropping(time, dt);
        SideOnSight sight = sight_;
        sight.span = {time, time + dt};
        const std::optional<FlatGround>& ground = actor_.ground;
        sight.passes_bodies = ground && !ground->body_centre && ground->velocity != Vec2{0};
        sight.planks = actor_.drops         ? PlanksSeen::None
                       : actor_.is_dropping ? PlanksSeen::Still
                                            : PlanksSeen::All;
        const Vec2 speed = abs(actor_.velocity);
        const double own_reach = (speed.x * std::max(steepest_, 1.0) + speed.y) * dt +
                                 actor_.corner_reach + 2 * actor_.step_height + 1.1;
        double more_reach = std::max(length(actor_.carried), length(sight.mount_velocity)) * dt;
        bool has_left_solid = false;
        const std::size_t path_size = trail_.path.size();
        const std::size_t bump_count = trail_.bumps.size();
        while (true) {
            trail_.path.resize(path_size);
            trail_.bumps.resize(bump_count);
            PlatformerBody player = platformer_body();
            NearbySolid solid(actor_, player, level_, widened(actor_.rect, own_reach + more_reach),
                              sight, trail_);
            met_sensors = met_sensors || solid.has_sensors;
            met_bodies = met_bodies || solid.has_bodies;
            if (!solid.is_still || solid.has_bodies) solid.rewind(dt);
            if (!std::exchange(has_left_solid, true) && solid.holds_player(false)) {
                if (leave_solid(time, solid.holds_player(true))) continue;
                solid.rewind(0);
                stay_crushed(solid.holds_player(false));
                return 0;
            }
            const double turn = may_split ? first_turn(solid, time, dt) : 0;
            if (turn > 0) return turn;
            if (!solid.is_still || solid.has_bodies) solid.rewind(0);
            trail_.bumps.resize(bump_count);
            move_(player, solid, dt);

            // It is moved again if it left the pieces that were gathered, or if a body or a plank
            // may have been what crushed it. Neither of those does.
            const Vec2 gone = abs(centre_of(player.rect) - centre_of(actor_.rect));
            const double strayed = std::max(solid.ridden(), std::max(gone.x, gone.y) - own_reach);
            if (strayed > more_reach + 0.05 && strayed < largest_argument) {
                more_reach = 2 * strayed;
            } else if (player.crushed && sight.mount != PieceId{}) {
                sight.mount = {};
            } else if (player.crushed && solid.has_bodies && !sight.passes_bodies) {
                sight.passes_bodies = true;
            } else if (player.crushed && sight.planks != PlanksSeen::None) {
                sight.planks = PlanksSeen::None;
            } else {
                keep(player, solid);
                return 0;
            }
        }
    }

    PlatformerBody platformer_body() const {
        return {.rect = actor_.rect,
                .velocity = actor_.velocity,
                .carried = actor_.carried,
                .grounded = actor_.grounded,
                .steepest = steepest_,
                .step_height = actor_.step_height,
                .corner_reach = actor_.corner_reach,
                .keeps_to_slopes = actor_.keeps_to_slopes};
    }

    void stay_crushed(bool is_crushed) {
        actor_.crushed = is_crushed;
        was_crushed = was_crushed || is_crushed;
        actor_.velocity = actor_.carried = Vec2{0};
        actor_.grounded = actor_.on_plank = false;
        actor_.ground.reset();
    }

    void keep(const PlatformerBody& player, NearbySolid& solid) {
        actor_.rect = player.rect;
        if (trail_.path.back() != centre_of(player.rect)) {
            trail_.path.push_back(centre_of(player.rect));
        }
        if (player.crushed) return stay_crushed(true);

        const bool is_stopped_across = actor_.velocity.x != 0 && player.velocity.x == 0;
        const bool is_stopped_rising = actor_.velocity.y < 0 && player.velocity.y >= 0;
        if (is_stopped_across || is_stopped_rising || !player.grounded) solid.note_bumps();
        for (const FlatSurface& bump : solid.own_bumps) {
            const bool is_upright = snapped(bump.normal.y) == 0;
            const bool is_level = snapped(bump.normal.x) == 0;
            if ((is_upright && !is_stopped_across) || (is_level && !is_stopped_rising)) continue;
            trail_.bumps.push_back(bump);
        }
        actor_.velocity = player.velocity;
        // A body may be about to move on, so it does not take away the speed that a ferry gave.
        const auto is_body = [&](const FlatSurface& bump) {
            return level_.piece(bump.piece).is_body;
        };
        const bool keeps_pace = solid.has_bodies && !player.grounded && player.carried.x == 0 &&
                                std::ranges::any_of(trail_.bumps, is_body);
        actor_.carried = {keeps_pace ? actor_.carried.x : player.carried.x, player.carried.y};
        actor_.grounded = player.grounded;
        actor_.crushed = false;
        find_ground(solid);
    }

    void find_ground(const NearbySolid& solid) {
        actor_.ground.reset();
        actor_.on_plank = false;
        if (!actor_.grounded) return;
        const SolidPiece* floor = nullptr;
        Vec2 normal{0};
        std::tuple<bool, bool, bool, double, double, double, PieceId> best;
        for (const SolidPiece& piece : solid.pieces) {
            const std::optional<Vec2> side = side_in_the_way(actor_.rect, {0, 1}, piece);
            if (!side) continue;
            const FlatPiece& source = *solid.source_of(piece).piece;
            const Extent& x = piece.extents[0];
            const double middle = centre_of(actor_.rect).x;
            const std::tuple rank(std::abs(side->x) > -side->y * steepest_, piece.one_way,
                                  source.is_body, piece.velocity.y, std::abs(piece.velocity.x),
                                  std::max(x.low - middle, middle - x.high), source.id);
            if (floor != nullptr && best < rank) continue;
            floor = &piece;
            normal = *side;
            best = rank;
        }
        if (floor == nullptr) return;
        actor_.ground = {solid.surface_of(*floor, normal), floor->velocity};
        actor_.on_plank = floor->one_way;
        if (!solid.source_of(*floor).piece->is_body) return;
        actor_.ground->body_centre = level_.centre(actor_.ground->piece);
    }

    FlatActor& actor_;
    const FlatLevel& level_;
    SideOnMove move_;
    FlatTrail& trail_;
    double steepest_ = steepest_walk(actor_);
    SideOnSight sight_{};
};

// The move that takes an actor out of the bodies that block it: up from one that it has sunk into,
// and sideways from the rest. One that is on its head is left to move itself.
Vec2 way_out_of_bodies(const FlatActor& actor, const FlatLevel& level, double dt) {
    // Two that ride together overlap by this much, while only one of them has been moved.
    const double slack = std::abs(actor.carried.x) * dt;
    Vec2 least{0};
    Vec2 most{0};
    const auto add = [&](const FlatPiece& piece) {
        const RealRect body = widened(piece.bounds, piece.rounding);
        if (!piece.is_body || gap_to({actor.rect}, piece).width >= -pixel_tolerance) return;
        const Vec2 apart = centre_of(actor.rect) - centre_of(body);
        const Vec2 depth = (size_of(actor.rect) + size_of(body)) / 2.0 - abs(apart);
        const double side = snapped(apart.x) != 0 ? apart.x : actor.body < piece.id ? -1 : 1;
        const Vec2 way = snapped(depth.y - depth.x) < 0 && snapped(apart.y) != 0
                             ? Vec2{0, apart.y < 0 ? -depth.y : 0}
                             : Vec2{std::copysign(std::max(depth.x - slack, 0.0), side), 0};
        least = min(least, way);
        most = max(most, way);
    };
    level.for_each_near(actor.rect, {level.time(), level.time()}, {actor.blocked_by, actor.body},
                        add);
    return {snapped(least.x + most.x), snapped(least.y)};
}

// Moves the actor by as much of its overlap with other actors as the level allows.
void part_from_bodies(FlatActor& actor, const FlatLevel& level, double time, double dt,
                      FlatTrail& trail) {
    if (actor.crushed) return;
    const Vec2 way = actor.nudge_speed > 0 ? push_from_bodies(actor, level, dt)
                                           : way_out_of_bodies(actor, level, dt);
    if (way == Vec2{0}) return;
    FlatTrail unreported;
    PlatformerBody player{.rect = actor.rect, .velocity = way, .grounded = actor.grounded};
    player.steepest = steepest_walk(actor);
    const double reach = length(way) * (1 + player.steepest) + 2;
    NearbySolid solid(actor, player, level, widened(actor.rect, reach),
                      {{time, time}, actor.drops ? PlanksSeen::None : PlanksSeen::All}, unreported);
    player.keeps_to_slopes = actor.grounded;
    player.grounded = false;
    solid.rewind(0);
    platformer::move_and_slide(player, solid, 1);
    actor.rect = player.rect;
    trail.path.push_back(centre_of(actor.rect));
}

void report_bumps(const FlatActor& actor, const FlatTrail& trail, FlatMoved& moved) {
    for (const FlatSurface& bump : trail.bumps) {
        const bool is_ceiling =
            !actor.top_down && std::abs(bump.normal.x) <= bump.normal.y * steepest_walk(actor);
        std::vector<FlatSurface>& list = is_ceiling ? moved.ceilings : moved.walls;
        if (std::ranges::count(list, bump.piece, &FlatSurface::piece) == 0) list.push_back(bump);
    }
    std::ranges::sort(moved.walls, {}, &FlatSurface::piece);
    std::ranges::sort(moved.ceilings, {}, &FlatSurface::piece);
}

}  // namespace

FlatMoved move_flat(FlatActor& actor, const FlatLevel& level, double time, double dt,
                    SideOnMove side_on) {
    check_flat_move(actor, time, dt);
    FlatMoved moved;
    if (dt == 0) return moved;

    FlatTrail trail;
    trail.path.reserve(4);
    trail.path.push_back(centre_of(actor.rect));
    bool may_sense = true;
    if (actor.top_down) {
        move_top_down(actor, level, time, dt, trail);
        actor.grounded = actor.on_plank = false;
        actor.ground.reset();
        moved.crushed = actor.crushed;
    } else {
        SideOnStep step(actor, level, side_on, trail);
        step.take(time, dt);
        if (step.met_bodies) part_from_bodies(actor, level, time + dt, dt, trail);
        moved.crushed = step.was_crushed;
        may_sense = step.met_sensors || step.met_bodies || !actor.sensors.empty();
    }
    report_bumps(actor, trail, moved);
    if (may_sense) sense(actor, level, time, dt, trail, moved);
    return moved;
}

}  // namespace seamless
