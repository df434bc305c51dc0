// Plays a 2D room, and judges it with geometry that the controllers do not use.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "hunt/flat_hunt.hpp"
#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/shapes/polygon_gap.hpp"
#include "support/dice.hpp"

namespace seamless {

namespace {

constexpr double flat_depth_limit = 1e-5;  // pixels, as are the next
constexpr double flat_twin_limit = 1e-3;

double corners_to_rim(const ConvexPolygon& corners, const ConvexPolygon& polygon) {
    double least = std::numeric_limits<double>::infinity();
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        for (const Vec2 corner : corners) {
            const double along = a == b ? 0 : dot(corner - a, b - a) / dot(b - a, b - a);
            least = std::min(least, distance(corner, a + std::clamp(along, 0.0, 1.0) * (b - a)));
        }
        a = b;
    }
    return least;
}

double flat_depth(const FlatActor& actor, const FlatPiece& piece, double time) {
    const FlatShape shape = moved_by(shape_of(actor), -offset_at(piece.motion, time));
    if (!bounds_overlap(bounds_of(shape), widened(piece.bounds, piece.rounding))) return 0;
    const ConvexPolygon core = polygon_of(shape.core);
    double gap = polygon_gap(core, piece.corners).width;
    if (gap > 0) {
        gap = std::min(corners_to_rim(core, piece.corners), corners_to_rim(piece.corners, core));
    }
    return shape.rounding + piece.rounding - gap;
}

// Where an actor was after a move.
struct FlatMark {
    Vec2 centre{0};  // from the room's
    bool crushed = false;
    bool grounded = false;
    bool was_buried = false;
    bool had_a_tie = false;  // two ways out of the solid, or out of a body, may have been as short
};

class FlatGame {
public:
    // With a tally, each move is judged. Only a room that has not been mapped can be.
    FlatGame(const FlatRoom& room, const FlatMover& move, FlatTally* tally = nullptr)
        : room_(room), move_(move), tally_(tally), dt_(1.0 / room.hz), ids_(room.props.size()) {
        std::vector<FlatPiece> first;
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            if (room.props[i].comes > 0) continue;
            first.push_back(room.props[i].piece);
            ids_[i] = PieceId{first.size()};
        }
        level_ = FlatLevel(first);
        for (const FlatRunner& runner : room.runners) {
            FlatActor& actor = actors_.emplace_back(runner.actor);
            if (room.runners.size() > 1) actor.body = level_.add(body_of(actor));
        }
        for (step_ = 0; step_ < flat_room_seconds * room.hz && !finding; ++step_) {
            change_props();
            level_.advance(dt_);
            // Who moves first changes from step to step.
            for (std::size_t i = 0; i < actors_.size(); ++i) play((i + step_) % actors_.size());
        }
    }

    std::vector<FlatMark> marks;
    std::optional<FlatFinding> finding;

private:
    void change_props() {
        const double time = level_.time();
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            const FlatProp& prop = room_.props[i];
            const bool is_due = time >= prop.comes && time < prop.goes;
            if (is_due && ids_[i] == PieceId{}) ids_[i] = level_.add(prop.piece);
            if (!is_due && ids_[i] != PieceId{}) level_.remove(std::exchange(ids_[i], {}));
            if (prop.rate == 0) continue;
            const double angle = prop.rate * (time + dt_);
            const Vec2 offset = std::sin(angle) * prop.swing + (1 - std::cos(angle)) * prop.sway;
            level_.move_to(ids_[i], centre_of(rect_round(prop.piece.corners)) + offset);
        }
    }

    double depth_in_solid(const FlatActor& actor, double time) const {
        double deepest = 0;
        for (const PieceId id : ids_) {
            if (id == PieceId{} || level_.piece(id).one_way) continue;
            deepest = std::max(deepest, flat_depth(actor, level_.piece(id), time));
        }
        return deepest;
    }

    double depth_in_bodies(const FlatActor& actor) const {
        double deepest = 0;
        for (const FlatActor& other : actors_) {
            if (other.body == actor.body) continue;
            deepest = std::max(deepest, flat_depth(actor, level_.piece(other.body), level_.time()));
        }
        return deepest;
    }

    // Off the grid, ties are in the room's corners, where a way through either wall is as short.
    bool has_two_ways_out(const FlatActor& actor) const {
        const FlatShape shape = shape_of(actor);
        const FlatView view{level_, level_.step_start(), false, {}, {}, false};
        const Vec2 way = way_out_of(shape.core, view, shape.rounding);
        return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double hand) {
            FlatActor probe = actor;
            probe.rect = moved_by(actor.rect, hand * Vec2{way.y, way.x});
            return depth_in_solid(probe, level_.step_start()) < flat_depth_limit;
        });
    }

    void play(std::size_t who) {
        FlatActor& actor = actors_[who];
        const FlatOrder order = room_.runners[who].orders[4 * step_ / room_.hz];
        const double fall = order.jumps && actor.grounded ? -480 : actor.velocity.y + 1800 * dt_;
        actor.velocity = {order.velocity.x, room_.top_down ? order.velocity.y : fall};
        actor.drops = order.drops;
        const FlatActor before = actor;
        const FlatMoved moved = move_(actor, level_);
        if (actor.body != PieceId{}) level_.place(actor.body, centre_of(actor.rect));
        marks.push_back({centre_of(actor.rect) - room_.centre, actor.crushed, actor.grounded});
        if (tally_ == nullptr) return;

        const bool was_buried =
            !before.crushed && depth_in_solid(before, level_.step_start()) > pixel_tolerance;
        marks.back().was_buried = was_buried;
        const bool was_on_another = std::ranges::any_of(actors_, [&](const FlatActor& other) {
            return &other != &actor &&
                   distance(centre_of(other.rect), centre_of(before.rect)) < 1e-5;
        });
        const bool was_in_body =
            actor.nudge_speed == 0 && depth_in_bodies(before) > pixel_tolerance;
        marks.back().had_a_tie = was_on_another || (room_.on_grid && (was_buried || was_in_body)) ||
                                 (was_buried && has_two_ways_out(before));
        tally_->at_walls += !moved.walls.empty();
        tally_->on_planks += actor.on_plank;
        tally_->carried += actors_.size() == 1 && order.velocity == Vec2{0} && !was_buried &&
                           actor.rect.left != before.rect.left;
        tally_->crushed += actor.crushed && !before.crushed;
        tally_->buried += was_buried;
        judge(before, actor, was_buried);
    }

    void report(FlatFault fault, const FlatActor& before, double amount) {
        const Vec2 at = centre_of(before.rect) - room_.centre;
        const Vec2 size = size_of(before.rect);
        if (finding) return;
        finding = {fault,
                   fmt::format("by {:.3g} in step {}, for a {} by {} {} at ({}, {}) that "
                               "wants ({}, {})",
                               amount, step_, size.x, size.y, before.is_round ? "circle" : "box",
                               at.x, at.y, before.velocity.x, before.velocity.y)};
    }

    bool is_in_room(const FlatActor& actor) const {
        const Vec2 far = abs(centre_of(actor.rect) - room_.centre);
        return far.x < flat_room_half_size.x && far.y < flat_room_half_size.y;
    }

    // Whether a little move, that is some way towards its wish, would be clear of everything. Head
    // on at a corner, there is one on each hand, and it rightly takes neither.
    bool could_go_on(const FlatActor& actor) const {
        bool left = false;
        bool right = false;
        for (int i = 0; i < 16; ++i) {
            const Vec2 way{std::cos(i * std::numbers::pi / 8), std::sin(i * std::numbers::pi / 8)};
            if (dot(way, actor.velocity) <= 0.2 * length(actor.velocity)) continue;
            FlatActor probe = actor;
            probe.rect = moved_by(actor.rect, 0.01 * way);
            if (depth_in_solid(probe, level_.time()) >= 1e-9) continue;
            (way.x * actor.velocity.y < way.y * actor.velocity.x ? right : left) = true;
        }
        return room_.has_ties ? left != right : left || right;
    }

    void judge(const FlatActor& before, const FlatActor& actor, bool was_buried) {
        const double depth = depth_in_solid(actor, level_.time());
        if (depth > flat_depth_limit && !actor.crushed) report(FlatFault::Inside, before, depth);
        if (was_buried) return;
        const Vec2 travel = centre_of(actor.rect) - centre_of(before.rect);
        if (is_in_room(before) && !is_in_room(actor)) {
            report(FlatFault::Through, before, length(travel));
        }
        if (!room_.is_still) return;
        if (actor.crushed) report(FlatFault::Inside, before, depth);
        const bool began_apart = depth_in_bodies(before) <= pixel_tolerance;
        if (began_apart && actor.nudge_speed == 0 && depth_in_bodies(actor) > flat_depth_limit) {
            report(FlatFault::Inside, before, depth_in_bodies(actor));
        }
        if (!room_.top_down || !began_apart) return;

        // A slide is a projection of the wish, so it ends in the circle that has the wish as its
        // diameter. That rules out going too fast, going backwards and shaking.
        const Vec2 wish = before.velocity * dt_;
        const double excess = std::max(length(travel) - length(wish),
                                       distance(travel, wish / 2.0) - 0.51 * length(wish));
        if (excess > flat_depth_limit + actor.nudge_speed * dt_) {
            report(FlatFault::TooFast, before, excess);
        }
        if (actors_.size() == 1 && length(travel) < 1e-9 && could_go_on(before)) {
            report(FlatFault::Stuck, before, length(wish));
        }
    }

    const FlatRoom& room_;
    const FlatMover& move_;
    FlatTally* tally_;
    double dt_;
    int step_ = 0;
    FlatLevel level_;
    std::vector<PieceId> ids_;
    std::vector<FlatActor> actors_;
};

using FlatMap = std::function<Vec2(Vec2)>;

// Says where the first `count` marks of two games part, if they do.
std::optional<std::string> flat_parting(const FlatRoom& room, const FlatGame& game,
                                        const FlatGame& twin, std::size_t count,
                                        const FlatMap& map = std::identity{}) {
    for (std::size_t i = 0; i < std::min(count, twin.marks.size()); ++i) {
        const FlatMark& mine = game.marks[i];
        const FlatMark& its = twin.marks[i];
        const double apart = distance(map(mine.centre), its.centre);
        if (apart > flat_twin_limit || mine.crushed != its.crushed ||
            mine.grounded != its.grounded) {
            return fmt::format("by {:.3g} in step {}, at ({}, {}){}", apart,
                               i / room.runners.size(), mine.centre.x, mine.centre.y,
                               mine.was_buried ? ", on the way out of the solid" : "");
        }
    }
    return std::nullopt;
}

// Whether the room parts from itself, when its pieces are moved by about as much as a cut rounds.
bool is_flat_knife_edge(const FlatRoom& room, const FlatGame& game, const FlatMover& move) {
    Dice dice(room.seed);
    for (int tries = 0; tries < 8; ++tries) {
        FlatRoom shaken = room;
        for (FlatProp& prop : shaken.props) {
            const Vec2 shake{dice.vector(-1e-10, 1e-10)};
            for (Vec2& corner : prop.piece.corners) corner += shake;
        }
        if (flat_parting(room, game, FlatGame(shaken, move), game.marks.size())) return true;
    }
    return false;
}

// A rotation that the actors' shapes allow, and a mirror.
std::vector<FlatMap> symmetries_of(const FlatRoom& room) {
    if (!room.top_down) return {};
    Dice dice(room.seed);
    const auto is_round = [](const FlatRunner& runner) { return runner.actor.is_round; };
    const double angle = dice.between(0, 2 * std::numbers::pi);
    const Vec2 quarters[]{{0, 1}, {-1, 0}, {0, -1}};
    const Vec2 x = std::ranges::all_of(room.runners, is_round)
                       ? Vec2{std::cos(angle), std::sin(angle)}
                       : quarters[dice.whole(0, 2)];
    return {[x](Vec2 v) { return v.x * x + v.y * Vec2{-x.y, x.x}; },
            [](Vec2 v) { return Vec2{-v.x, v.y}; }};
}

}  // namespace

std::optional<FlatFinding> find_flat_fault(const FlatRoom& room, const FlatMover& move,
                                           FlatTally& tally) {
    const FlatGame game(room, move, &tally);
    if (game.finding) return game.finding;
    const auto parted = [&](FlatFault fault, const std::string& detail) {
        return FlatFinding{is_flat_knife_edge(room, game, move) ? FlatFault::KnifeEdge : fault,
                           detail};
    };

    const FlatRoom cut = cut_flat_room(room);
    FlatTally unused;
    const FlatGame twin(cut, move, &unused);
    if (twin.finding) return FlatFinding{twin.finding->fault, "once cut, " + twin.finding->detail};
    if (const auto where = flat_parting(room, game, twin, game.marks.size())) {
        return parted(FlatFault::Seam, *where);
    }
    // A tie has to be settled by a rule that has an up, so paths are compared as far as the first.
    const auto tie = std::ranges::find(game.marks, true, &FlatMark::had_a_tie);
    const auto count = static_cast<std::size_t>(tie - game.marks.begin());
    for (const FlatMap& map : symmetries_of(room)) {
        const FlatRoom mapped = mapped_flat_room(room, map);
        if (const auto where = flat_parting(room, game, FlatGame(mapped, move), count, map)) {
            return parted(FlatFault::Lopsided, *where);
        }
    }
    return std::nullopt;
}

}  // namespace seamless
