#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "seamless/flat/flat_view.hpp"
#include "seamless/flat/side_on.hpp"

namespace seamless {

// What an actor stands on.
struct FlatGround : FlatSurface {
    Vec2 velocity{0};
    std::optional<Vec2> body_centre{};  // if it is another actor's body, where that was
};

// [flat_actor]
// A character in a 2D level. A copy is a saved game.
struct FlatActor {
    // The game sets these, whenever it likes.
    RealRect rect;
    Vec2 velocity{0};         // its own: a moving block carries it as well
    double slope_limit = 50;  // degrees
    double corner_reach = 0;  // how many pixels it may be nudged, to get round a corner
    bool drops = false;       // through planks
    bool keeps_to_slopes = true;
    bool top_down = false;  // it has no up, and slides alike along every wall
    bool is_round = false;  // for a top-down actor: it is the circle that fits in `rect`
    Layers blocked_by = solid_layer | actor_layer;
    Layers senses = sensor_layer;
    PieceId body{};          // a piece that is the actor itself, and so never in its way
    double nudge_speed = 0;  // pixels a second. Above 0, bodies push it aside and do not block it
    double step_height = 1;  // the highest lip at a slope. Between level floors, a third of it

    // Each move sets these.
    bool grounded = false;
    bool on_plank = false;     // and on nothing else
    bool crushed = false;      // a moving piece left it no room, and there is still none
    bool is_dropping = false;  // it has begun to drop through a plank, and is not yet clear
    Vec2 carried{0};           // the velocity that its floor gives it. A jump keeps it
    std::optional<FlatGround> ground{};
    std::vector<PieceId> sensors{};  // those that it is touching
};
// [/flat_actor]

// [flat_moved]
// What happened in one move. No list names a piece twice.
struct FlatMoved {
    std::vector<FlatSurface> walls{};  // that stopped it, or moved against it
    std::vector<FlatSurface> ceilings{};
    std::vector<PieceId> entered{};  // sensors; one that it went right through is in both lists
    std::vector<PieceId> left{};
    bool crushed = false;
};
// [/flat_moved]

// Takes the actor through the step that starts at `time`, and takes out of its velocity whatever
// was stopped. The result does not depend on how the level is cut into pieces, or on their order.
// A bad argument throws std::invalid_argument and changes nothing. A dt of 0 is a pause.
FlatMoved move_flat(FlatActor& actor, const FlatLevel& level, double time, double dt,
                    SideOnMove side_on = platformer::move_and_slide);

// The same, through the step that the level's `advance` began.
inline FlatMoved move_flat(FlatActor& actor, const FlatLevel& level) {
    return move_flat(actor, level, level.step_start(), level.dt());
}

inline FlatShape shape_of(const FlatActor& actor) {
    if (!actor.is_round) return {actor.rect};
    const Vec2 size = size_of(actor.rect);
    return shape_of(Disc{centre_of(actor.rect), std::min(size.x, size.y) / 2});
}

// A piece to add to the level, so that others meet the actor. After each move, call
// level.place(actor.body, centre_of(actor.rect)).
inline FlatPiece body_of(const FlatActor& actor) {
    FlatPiece body = piece_of(shape_of(actor));
    body.layers = actor_layer;
    body.is_body = true;
    return body;
}

}  // namespace seamless
