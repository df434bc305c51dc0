#include "seamless/flat/flat_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <tuple>

#include "seamless/flat/axes_to_test.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/penetration.hpp"

namespace seamless {

double FlatView::time_to_hit(RealRect rect, Vec2 velocity, double within) const {
    double first = std::numeric_limits<double>::infinity();
    for_each(swept_by(rect, velocity * within), rect, [&](const FlatPiece& piece, RealRect mover) {
        if (piece.one_way && snapped(rect_round(piece.corners).top - mover.bottom) < 0) return;
        const auto [enter, leave] = sweep_polygon(mover, velocity, piece.corners);
        if (enter >= 0 && enter < leave) first = std::min(first, enter);
    });
    return first;
}

const FlatPiece* FlatView::piece_round(RealRect rect) const {
    const FlatPiece* found = nullptr;
    without_planks().for_each(rect, rect, [&](const FlatPiece& piece, RealRect mover) {
        if (found != nullptr) return;
        const auto [enter, leave] = sweep_polygon(mover, Vec2{0}, piece.corners);
        if (enter < leave) found = &piece;
    });
    return found;
}

RealRect swept_by(RealRect rect, Vec2 motion) {
    const Vec2 back = min(motion, 0.0);
    const Vec2 ahead = max(motion, 0.0);
    return {rect.left + back.x, rect.top + back.y, rect.right + ahead.x, rect.bottom + ahead.y};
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

Demand to_clear(const FlatPiece& piece, Vec2 normal, RealRect rect, const FlatView& view) {
    const RealRect mover = moved_by(rect, -offset_at(piece.motion, view.time));
    return {normal,
            shadow_of(piece.corners, normal).high - shadow_of(polygon_of(mover), normal).low};
}

Vec2 straight_up(RealRect rect, const FlatView& view) {
    Vec2 move{0};
    while (const FlatPiece* piece = view.piece_round(moved_by(rect, move))) {
        const RealRect mover = moved_by(rect, move - offset_at(piece->motion, view.time));
        move.y -= sweep_polygon(mover, {0, -1}, piece->corners).leave + pixel_tolerance;
    }
    return move;
}

}  // namespace

Vec2 way_out_of(RealRect rect, const FlatView& view) {
    std::set<FlatWay> untried{FlatWay{}};
    for (int tried = 0; tried < most_ways_tried && !untried.empty(); ++tried) {
        const FlatWay way = untried.extract(untried.begin()).value();
        const FlatPiece* const piece = view.piece_round(moved_by(rect, way.move));
        if (piece == nullptr) return way.move;

        for (const Vec2 axis : axes_to_test(piece->corners)) {
            for (const Vec2 normal : {axis, -axis}) {
                const auto next = also_meeting(way, to_clear(*piece, normal, rect, view));
                if (next) untried.insert(*next);
            }
        }
    }
    return straight_up(rect, view);
}

}  // namespace seamless
