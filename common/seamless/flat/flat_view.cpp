#include "seamless/flat/flat_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <tuple>

#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"

namespace seamless {

double FlatView::time_to_hit(RealRect rect, Vec2 velocity, double within) const {
    double first = std::numeric_limits<double>::infinity();
    for_each(swept_by(rect, velocity * within), rect, [&](const FlatPiece& piece, RealRect mover) {
        const auto [enter, leave, normal] = sweep_piece({mover}, velocity, piece);
        if (piece.one_way && normal.y >= 0) return;
        if (enter >= 0 && enter < leave) first = std::min(first, enter);
    });
    return first;
}

const FlatPiece* FlatView::piece_round(RealRect rect, double rounding) const {
    const FlatPiece* found = nullptr;
    const auto consider = [&](const FlatPiece& piece, RealRect mover) {
        if (found == nullptr && snapped(gap_to({mover, rounding}, piece).width) < 0) found = &piece;
    };
    without_planks().for_each(widened(rect, rounding), rect, consider);
    return found;
}

// This is chapter 5's search. There a move was held by a block on each axis, and here it is held by
// up to two sides, which may slope.

namespace {

// Too low, and an actor deep in tiles is not given the nearest way. Too high, and the game freezes.
constexpr int most_ways_tried = 100'000;

// A move must go at least `depth` along `normal`. With no normal, it asks nothing.
struct Demand {
    Vec2 normal{0};
    double depth = 0;

    bool is_met_by(Vec2 move) const { return snapped(dot(move, normal) - depth) >= 0; }
};

struct FlatWay {
    Vec2 move{0};  // the shortest that meets both
    std::array<Demand, 2> demands{};

    // Lengths are rounded, so that a tie is a tie however its two sides were worked out.
    auto rank() const {
        const auto coarse = [](double value) { return std::round(value / pixel_tolerance); };
        const auto& [a, b] = demands;
        return std::tuple(coarse(length(move)), coarse(move.y), coarse(move.x), a.normal.x,
                          a.normal.y, b.normal.x, b.normal.y);
    }
    bool operator<(const FlatWay& other) const { return rank() < other.rank(); }
};

// The shortest move that meets the old demands and a new one, which the old move does not.
std::optional<FlatWay> also_meeting(const FlatWay& old, Demand fresh) {
    std::optional<FlatWay> best;
    const auto consider = [&](const FlatWay& way) {
        if (!old.demands[0].is_met_by(way.move) || !old.demands[1].is_met_by(way.move)) return;
        if (!best || length(way.move) < length(best->move)) best = way;
    };
    consider({fresh.depth * fresh.normal, {fresh}});
    for (const Demand kept : old.demands) {
        const Vec2 a = fresh.normal;
        const Vec2 b = kept.normal;
        const double area = a.x * b.y - a.y * b.x;
        if (std::abs(area) < 1e-9) continue;
        const Vec2 corner{fresh.depth * b.y - kept.depth * a.y,
                          kept.depth * a.x - fresh.depth * b.x};
        consider({corner / area, {fresh, kept}});
    }
    return best;
}

// A shape that is in the solid.
struct FlatEscape {
    FlatShape shape;
    FlatView view;

    FlatShape beside(const FlatPiece& piece, Vec2 move) const {
        return moved_by(shape, move - offset_at(piece.motion, view.time));
    }

    const FlatPiece* piece_round(Vec2 move) const {
        return view.piece_round(moved_by(shape.core, move), shape.rounding);
    }

    Demand to_clear(const FlatPiece& piece, Vec2 normal) const {
        const RealRect core = beside(piece, Vec2{0}).core;
        const double low = dot(centre_of(core), normal) - dot(size_of(core), abs(normal)) / 2;
        const double high = shadow_of(piece.corners, normal).high;
        return {normal, high - low + shape.rounding + piece.rounding};
    }

    // The search takes a round corner for a few flat sides. This rolls its answer onto the curve.
    Vec2 shortened(Vec2 move, double reach) const {
        for (int pass = 0; pass < 32; ++pass) {
            std::vector<Demand> demands;
            const RealRect near = widened(bounds_of(moved_by(shape, move)), reach);
            view.for_each(near, near, [&](const FlatPiece& piece, RealRect) {
                demands.push_back(to_clear(piece, gap_to(beside(piece, move), piece).normal));
            });
            std::optional<FlatWay> way = FlatWay{};
            for (std::size_t tries = 0; way && tries < 4 * demands.size(); ++tries) {
                const auto is_met = [&](Demand demand) { return demand.is_met_by(way->move); };
                const auto unmet = std::ranges::find_if_not(demands, is_met);
                if (unmet == demands.end()) break;
                way = also_meeting(*way, *unmet);
            }
            if (!way || distance(way->move, move) < 1e-9 || piece_round(way->move)) break;
            move = way->move;
        }
        return move;
    }

    Vec2 straight_up() const {
        Vec2 move{0};
        while (const FlatPiece* piece = piece_round(move)) {
            move.y -= sweep_piece(beside(*piece, move), {0, -1}, *piece).leave + pixel_tolerance;
        }
        return move;
    }
};

}  // namespace

Vec2 way_out_of(RealRect rect, const FlatView& view, double rounding) {
    const FlatEscape escape{{rect, rounding}, view.without_planks()};
    if (escape.piece_round(Vec2{0}) == nullptr) return Vec2{0};

    std::optional<FlatWay> best;
    double roundest = 0;  // of the corners that have been met
    std::set<FlatWay> untried{FlatWay{}};
    for (int tried = 0; tried < most_ways_tried && !untried.empty(); ++tried) {
        const FlatWay way = untried.extract(untried.begin()).value();
        if (best && length(way.move) >= length(best->move) + roundest / 2) break;
        const FlatPiece* const piece = escape.piece_round(way.move);
        if (piece == nullptr) {
            if (roundest == 0) return way.move;
            const FlatWay found{escape.shortened(way.move, roundest)};
            if (!best || found < *best) best = found;
            continue;
        }
        std::vector<Vec2> axes = axes_to_test(piece->corners);
        if (rounding + piece->rounding > 0) {
            roundest = std::max(roundest, rounding + piece->rounding);
            axes.insert(axes.end(), {normalize(Vec2{1, 1}), normalize(Vec2{1, -1}),
                                     gap_to(escape.beside(*piece, way.move), *piece).normal});
        }
        for (const Vec2 axis : axes) {
            for (const Vec2 normal : {axis, -axis}) {
                const auto next = also_meeting(way, escape.to_clear(*piece, normal));
                if (next) untried.insert(*next);
            }
        }
    }
    return best ? best->move : escape.straight_up();
}

}  // namespace seamless
