#pragma once

#include <optional>
#include <vector>

#include "seamless/flat/flat_level.hpp"
#include "seamless/flat/overlap_times.hpp"
#include "seamless/flat/penetration.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

// When a mover that keeps this velocity penetrates the polygon, in the past or the future. If it
// never does, `enter` is no less than `leave`.
TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon);

// The shortest shift, no longer than `reach`, that is inside none of the blocked ranges. Their
// ends are not blocked. Of two as short, the negative one.
std::optional<double> nudge(const std::vector<Shadow>& blocked, double reach);

// A level at one moment, and the questions about its solid whose answers no cut can change.
struct FlatView {
    const FlatLevel& level;
    double time = 0;
    bool sees_planks = true;
    std::optional<FlatMotion> only{};  // if it is set, the pieces that move otherwise are not there

    FlatView without_planks() const { return {level, time, false, only}; }

    // Calls visit(piece, rect) for each piece that may touch the region. The piece's corners are
    // those of time 0, so the rect is moved to where it would be then.
    template <class Visit>
    void for_each(RealRect region, RealRect rect, const Visit& visit) const {
        level.for_each_near(region, [&](const FlatPiece& piece) {
            if ((piece.one_way && !sees_planks) || (only && piece.motion != *only)) return;
            visit(piece, moved_by(rect, -offset_at(piece.motion, time)));
        });
    }

    // Seconds until the rect hits something. Infinity may stand for any time after `within`.
    double time_to_hit(RealRect rect, Vec2 velocity, double within) const;

    bool is_blocked(RealRect rect, Vec2 velocity) const {
        return time_to_hit(rect, velocity, 0) == 0;
    }

    // A piece, other than a plank, that the rect is in by more than rounding. Null if it is clear.
    const FlatPiece* piece_round(RealRect rect) const;
};

// All that the rect passes over in that motion, and the corners besides.
RealRect swept_by(RealRect rect, Vec2 motion);

// The shortest move that leaves the rect clear of all but planks: (0, 0) if it is clear already.
// Ties go to the highest, then the leftmost. From too deep to search, it goes straight up.
Vec2 way_out_of(RealRect rect, const FlatView& view);

}  // namespace seamless
