#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/convex.hpp"
#include "seamless/world/piece.hpp"

namespace seamless {

// [flat_piece]
// Out at `velocity` for half of `period`, and back. With no period, it never turns back.
struct FlatMotion {
    Vec2 velocity{0};
    double period = 0;
    double since = 0;  // the time at which it sets off

    bool operator==(const FlatMotion&) const = default;
};

struct FlatPiece {
    ConvexPolygon corners;  // where its motion sets off. Two corners make a line
    bool one_way = false;   // a plank: it stops only feet that come down on it
    FlatMotion motion{};
    Layers layers = solid_layer;  // a bit for each kind of thing that it is
    std::uint64_t user = 0;       // the game's own number for it
    double rounding = 0;          // pixels added all round; with one corner, it is a circle
    bool is_body = false;         // an actor's: it crushes nobody

    // The level sets these.
    PieceId id{};
    RealRect bounds{};  // of the corners, without the rounding
};
// [/flat_piece]

// How far the motion has taken something by that time.
inline Vec2 offset_at(const FlatMotion& motion, double time) {
    const double age = time - motion.since;
    if (motion.period == 0) return motion.velocity * age;
    const double since_home = std::fmod(std::abs(age), motion.period);
    return motion.velocity * std::min(since_home, motion.period - since_home);
}

inline bool admits(Filter filter, const FlatPiece& piece) {
    return (piece.layers & filter.layers) != 0 && piece.id != filter.except;
}

// A box, a circle or a point: all that is within `rounding` of the core.
struct FlatShape {
    RealRect core;
    double rounding = 0;
};

inline FlatShape shape_of(const Disc& disc) {
    return {moved_by(RealRect{}, disc.centre), disc.radius};
}

inline FlatShape moved_by(const FlatShape& shape, Vec2 offset) {
    return {moved_by(shape.core, offset), shape.rounding};
}

inline RealRect bounds_of(const FlatShape& shape) {
    return widened(shape.core, shape.rounding);
}

FlatPiece piece_of(const FlatShape& shape);

inline FlatPiece circle_piece(Vec2 centre, double radius) {
    return {.corners = {centre}, .rounding = radius};
}

// [flat_hit]
// A place on a piece.
struct FlatSurface {
    PieceId piece{};
    Vec2 point{0};
    Vec2 normal{0};  // length 1, out of the piece
};

struct FlatHit : FlatSurface {
    double distance = 0;  // pixels that the ray or the shape went; for an overlap, minus its depth
};
// [/flat_hit]

// One shape against one piece, which is at its `corners`. For a piece that has moved, move the
// shape back by offset_at(piece.motion, time).

// How far apart they are, or minus the depth, and the way for the shape to move away.
Gap2 gap_to(const FlatShape& shape, const FlatPiece& piece);

// The same, with the point of the piece that is nearest to the shape, or deepest in it.
FlatHit contact_with(const FlatShape& shape, const FlatPiece& piece);

// The point of the piece that faces the shape along `normal`. Of many, the one nearest its middle.
Vec2 point_facing(const FlatShape& shape, const FlatPiece& piece, Vec2 normal);

struct FlatSweep {
    double enter = 0;  // in units of the motion. Exactly 0 if it starts by touching
    double leave = 0;  // no more than `enter` if it misses, or only grazes
    Vec2 normal{0};    // where it enters. Of two sides met at once, the one that faces most upwards
};

// When a shape that keeps this motion penetrates the piece, in the past or the future.
FlatSweep sweep_piece(const FlatShape& shape, Vec2 motion, const FlatPiece& piece);

// The pieces of a 2D game, in pixels with y down, and a clock. A copy is a saved game, and is cheap
// at any size: it shares all that has not changed. Threads may read one level at once.
//
// A bad argument, such as NaN or the id of a piece that has gone, throws std::invalid_argument and
// changes nothing.
class FlatLevel {
public:
    FlatLevel() : FlatLevel(std::vector<FlatPiece>{}) {}
    // Their ids count from 1, in the order given.
    explicit FlatLevel(std::vector<FlatPiece> pieces);

    // Moving is copying, so that no level is ever left without contents.
    FlatLevel(const FlatLevel&) = default;
    FlatLevel& operator=(const FlatLevel&) = default;

    // [flat_changes]
    // A piece with a `motion` sets off from its corners now.
    PieceId add(FlatPiece piece);
    void remove(PieceId id);

    // The middle of its bounds glides there during the next step, carrying and pushing, and stops.
    void move_to(PieceId id, Vec2 centre);

    // The piece is there at once, and still. Nothing goes with it.
    void place(PieceId id, Vec2 centre);

    // Moves the clock and the pieces on by one step. A dt of 0 is a pause.
    void advance(double dt);
    // [/flat_changes]

    bool contains(PieceId id) const;

    // The reference lasts until the level next changes.
    const FlatPiece& piece(PieceId id) const;

    // The middle of the piece's bounds, now.
    Vec2 centre(PieceId id) const;

    // A copy of them all, in order of id.
    std::vector<FlatPiece> pieces() const;
    std::size_t size() const;

    double time() const { return time_; }
    double step_start() const { return step_start_; }
    double dt() const { return dt_; }

    // Calls visit(piece), in no particular order, for each piece whose bounds, with its rounding,
    // touch the region at some time in the span. `visit` must not change the level.
    template <class Visit>
    void for_each_near(RealRect region, TimeSpan span, Filter filter, const Visit& visit) const {
        search(region, span, filter, {&visit, &call<Visit>});
    }

    // On every layer.
    template <class Visit>
    void for_each_near(RealRect region, TimeSpan span, const Visit& visit) const {
        for_each_near(region, span, {~Layers{0}}, visit);
    }

    // During the latest step.
    template <class Visit>
    void for_each_near(RealRect region, const Visit& visit) const {
        for_each_near(region, {step_start_, time_}, visit);
    }

    // The same for what `rect` touches now as it goes `reach` along `way`, which has length 1. Near
    // pieces tend to come first, and `visit` may shorten `reach` to cut the search short.
    template <class Visit>
    void for_each_along(RealRect rect, Vec2 way, const double& reach, Filter filter,
                        const Visit& visit) const {
        search(rect, way, reach, filter, {&visit, &call<Visit>});
    }

private:
    struct Contents;

    // As std::function, but it never allocates.
    struct Visitor {
        const void* visit;
        void (*call)(const void*, const FlatPiece&);
    };

    template <class Visit>
    static void call(const void* visit, const FlatPiece& piece) {
        (*static_cast<const Visit*>(visit))(piece);
    }

    void search(RealRect region, TimeSpan span, Filter filter, Visitor visitor) const;
    void search(RealRect rect, Vec2 way, const double& reach, Filter filter, Visitor visitor) const;

    std::shared_ptr<Contents> contents_;
    double time_ = 0;
    double step_start_ = 0;
    double dt_ = 0;
};

// [flat_queries]
// Each sees the level as it is now, and a plank as any other piece. The casts give the same point,
// normal and distance however the solid is cut, and glide along what they only graze. If one starts
// inside the solid, the distance is 0 and the normal points back.

// The first thing between two points. A ray cannot slip between pieces that touch.
std::optional<FlatHit> cast_ray(const FlatLevel& level, Vec2 from, Vec2 to, Filter filter = {});

// The first thing that stops the shape, as its centre goes to `to`.
std::optional<FlatHit> cast_box(const FlatLevel& level, RealRect box, Vec2 to, Filter filter = {});
std::optional<FlatHit> cast_circle(const FlatLevel& level, const Disc& circle, Vec2 to,
                                   Filter filter = {});

// Every piece that the shape touches, in order of id.
std::vector<FlatHit> find_overlaps(const FlatLevel& level, RealRect box, Filter filter = {});
std::vector<FlatHit> find_overlaps(const FlatLevel& level, const Disc& circle, Filter filter = {});
// [/flat_queries]

}  // namespace seamless
