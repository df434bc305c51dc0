#pragma once

#include <optional>
#include <vector>

#include "seamless/flat/flat_level.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

// When a mover that keeps this velocity penetrates the polygon, in the past or the future. If it
// never does, `enter` is no less than `leave`.
TimeSpan sweep_polygon(RealRect mover, Vec2 velocity, const ConvexPolygon& polygon);

// A level at one moment, and the questions about its solid whose answers no cut can change.
struct FlatView {
    const FlatLevel& level;
    double time = 0;
    bool sees_planks = true;
    std::optional<FlatMotion> only{};  // if it is set, the pieces that move otherwise are not there
    Filter filter{};
    bool sees_bodies = true;

    FlatView without_planks() const { return {level, time, false, only, filter, sees_bodies}; }

    bool sees(const FlatPiece& piece) const {
        return (sees_planks || !piece.one_way) && (sees_bodies || !piece.is_body) &&
               (!only || piece.motion == *only);
    }

    // Calls visit(piece, rect) for each piece whose bounds touch the region. A moving piece's
    // corners are where it set off, so the rect is moved back by as far as the piece has gone.
    template <class Visit>
    void for_each(RealRect region, RealRect rect, const Visit& visit) const {
        level.for_each_near(region, {time, time}, filter, [&](const FlatPiece& piece) {
            if (sees(piece)) visit(piece, moved_by(rect, -offset_at(piece.motion, time)));
        });
    }

    // Seconds until the rect hits something. Infinity may stand for any time after `within`.
    // A plank is hit only on a side that faces up.
    double time_to_hit(RealRect rect, Vec2 velocity, double within) const;

    bool is_blocked(RealRect rect, Vec2 velocity) const {
        return time_to_hit(rect, velocity, 0) == 0;
    }

    // A piece, other than a plank, that the rect, grown by `rounding`, is in. Null if it is clear.
    const FlatPiece* piece_round(RealRect rect, double rounding = 0) const;
};

// The directions, of length 1, along the sides that the rect touches, where nothing is in the way.
std::vector<Vec2> free_ways(RealRect rect, const FlatView& view);

// The shortest move that leaves the rect clear of all but planks: (0, 0) if it is clear already.
// Ties go to the highest, then the leftmost. From too deep to search, it goes straight up.
Vec2 way_out_of(RealRect rect, const FlatView& view, double rounding = 0);

}  // namespace seamless
