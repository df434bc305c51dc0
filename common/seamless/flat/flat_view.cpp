#include "seamless/flat/flat_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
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

std::vector<Vec2> free_ways(RealRect rect, const FlatView& view) {
    std::vector<Vec2> ways;
    view.for_each(rect, rect, [&](const FlatPiece& piece, RealRect) {
        for (const Vec2 axis : axes_to_test(piece.corners)) {
            for (const Vec2 way : {Vec2{axis.y, -axis.x}, Vec2{-axis.y, axis.x}}) {
                if (!view.is_blocked(rect, way)) ways.push_back(way);
            }
        }
    });
    return ways;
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
constexpr std::size_t most_curves_met = 500;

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

// A part of the edge of all the moves that leave a shape in a piece: a line, or with a radius, a
// circle.
struct EscapeRim {
    Vec2 at{0};      // the circle's centre, or the point of the line that is nearest to no move
    Vec2 normal{0};  // of the line
    double radius = 0;

    Vec2 nearest() const {
        if (snapped(length(at)) == 0) return at - Vec2{0, radius};
        return at - radius * normalize(at);
    }
};

template <class Visit>
void for_each_crossing(EscapeRim a, EscapeRim b, const Visit& visit) {
    if (a.radius < b.radius) std::swap(a, b);
    if (b.radius > 0) {
        // Two circles cross on a line.
        const double apart = distance(a.at, b.at);
        if (snapped(apart) == 0) return;
        const Vec2 normal = (b.at - a.at) / apart;
        const double along = (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2;
        b = {a.at + along * normal, normal};
    }
    const double height = dot(b.at - a.at, b.normal);
    if (a.radius == 0) {
        const Vec2 along{-a.normal.y, a.normal.x};
        if (const double sine = dot(along, b.normal); std::abs(sine) > 1e-9) {
            visit(a.at + height / sine * along);
        }
    } else if (snapped(a.radius - std::abs(height)) >= 0) {
        const double half_chord = std::sqrt(std::max(a.radius * a.radius - height * height, 0.0));
        const Vec2 aside = half_chord * Vec2{-b.normal.y, b.normal.x};
        visit(a.at + height * b.normal + aside);
        visit(a.at + height * b.normal - aside);
    }
}

// A shape that is in the solid.
class FlatEscape {
public:
    FlatEscape(const FlatShape& shape, const FlatView& view) : shape_(shape), view_(view) {}

    Vec2 shortest() const {
        std::set<FlatWay> untried{FlatWay{}};
        for (int tried = 0; tried < most_ways_tried && !untried.empty(); ++tried) {
            const FlatWay way = untried.extract(untried.begin()).value();
            const FlatPiece* const piece = piece_round(way.move);
            if (piece == nullptr) return way.move;
            if (shape_.rounding + piece->rounding > 0) return shortest_among_curves();

            for_each_axis(beside(*piece).core, piece->corners, [&](Vec2 axis, Shadow travel) {
                for (const Demand demand : {Demand{axis, travel.high}, {-axis, -travel.low}}) {
                    if (const auto next = also_meeting(way, demand)) untried.insert(*next);
                }
            });
        }
        return straight_up();
    }

private:
    struct Met {
        RealRect bounds;  // of the moves that touch the piece
        std::vector<EscapeRim> rims{};
    };

    const FlatPiece* piece_round(Vec2 move) const {
        return view_.piece_round(moved_by(shape_.core, move), shape_.rounding);
    }

    FlatShape beside(const FlatPiece& piece, Vec2 move = Vec2{0}) const {
        return moved_by(shape_, move - offset_at(piece.motion, view_.time));
    }

    Met rims_of(const FlatPiece& piece) const {
        const RealRect core = beside(piece).core;
        const double radius = shape_.rounding + piece.rounding;
        const RealRect moves{piece.bounds.left - core.right, piece.bounds.top - core.bottom,
                             piece.bounds.right - core.left, piece.bounds.bottom - core.top};
        Met met{widened(moves, radius + 2 * pixel_tolerance)};
        for_each_axis(core, piece.corners, [&](Vec2 axis, Shadow travel) {
            met.rims.push_back({(travel.low - radius) * axis, axis});
            met.rims.push_back({(travel.high + radius) * axis, axis});
        });
        if (radius == 0) return met;
        for (const Vec2 mine : piece_of({core}).corners) {
            for (const Vec2 its : piece.corners) met.rims.push_back({its - mine, {}, radius});
        }
        return met;
    }

    // A curve cannot be cleared by a Demand. But the shortest move ends where one rim is nearest,
    // or where two cross. So this tries those in order, and adds the rims of each piece it meets.
    Vec2 shortest_among_curves() const {
        std::set<FlatWay> untried{FlatWay{}};
        std::map<PieceId, Met> all_met;
        while (!untried.empty() && all_met.size() < most_curves_met) {
            const Vec2 move = untried.extract(untried.begin()).value().move;
            const FlatPiece* const piece = piece_round(move);
            if (piece == nullptr) return move;
            if (all_met.contains(piece->id)) continue;

            const Met met = rims_of(*piece);
            const auto consider = [&](Vec2 end) {
                if (snapped(length(end) - length(move)) < 0) return;
                if (bounds_overlap(met.bounds, moved_by(RealRect{}, end))) untried.insert({end});
            };
            for (const EscapeRim& rim : met.rims) consider(rim.nearest());
            for (const auto& [id, other] : all_met) {
                if (!bounds_overlap(met.bounds, other.bounds)) continue;
                for (const EscapeRim& a : met.rims) {
                    for (const EscapeRim& b : other.rims) for_each_crossing(a, b, consider);
                }
            }
            all_met.emplace(piece->id, met);
        }
        return straight_up();
    }

    Vec2 straight_up() const {
        Vec2 move{0};
        while (const FlatPiece* piece = piece_round(move)) {
            move.y -= sweep_piece(beside(*piece, move), {0, -1}, *piece).leave + pixel_tolerance;
        }
        return move;
    }

    FlatShape shape_;
    FlatView view_;
};

}  // namespace

Vec2 way_out_of(RealRect rect, const FlatView& view, double rounding) {
    return FlatEscape({rect, rounding}, view).shortest();
}

}  // namespace seamless
