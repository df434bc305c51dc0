#pragma once

// The hunt through random 2D rooms: see docs/testing.md.

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "seamless/flat/flat_actor.hpp"

namespace seamless {

inline constexpr double flat_room_seconds = 4;

// A piece, and what the game does with it.
struct FlatProp {
    FlatPiece piece;
    double comes = 0;
    double goes = std::numeric_limits<double>::infinity();
    Vec2 swing{0};  // with `sway`, the axes of an ellipse that move_to takes it round
    Vec2 sway{0};
    double rate = 0;  // radians a second
};

// What a player holds for a quarter of a second.
struct FlatOrder {
    Vec2 velocity{0};
    bool jumps = false;
    bool drops = false;
};

struct FlatRunner {
    FlatActor actor;
    std::vector<FlatOrder> orders;
};

struct FlatRoom {
    int seed = 0;
    int hz = 60;
    bool top_down = false;
    bool on_grid = false;   // as a tilemap is, which makes corners meet exactly
    bool is_still = false;  // no piece moves, comes or goes
    bool has_ties = false;  // it is played with eight directions on a grid
    Vec2 centre{0};
    std::vector<FlatProp> props;
    std::vector<FlatRunner> runners;
};

// The walls are this far from the centre.
inline const Vec2 flat_room_half_size{128, 96};

// Even seeds are top-down, and odd ones are side-on.
FlatRoom random_flat_room(int seed);

// The part on the side of the line that `normal` points away from.
ConvexPolygon part_behind(const ConvexPolygon& polygon, Vec2 point, Vec2 normal);

// The same solid, in more pieces and in another order.
FlatRoom cut_flat_room(FlatRoom room);

// The room with `map`, which must keep lengths, done to all that is in it, about its centre.
FlatRoom mapped_flat_room(FlatRoom room, const std::function<Vec2(Vec2)>& map);

enum class FlatFault { Inside, Through, TooFast, Stuck, Seam, Lopsided, KnifeEdge };
inline constexpr const char* flat_fault_names[]{"inside", "through",  "too fast",  "stuck",
                                                "seam",   "lopsided", "knife edge"};

struct FlatFinding {
    FlatFault fault{};
    std::string detail;
};

// How many moves met each thing, to show that the rooms are not empty.
struct FlatTally {
    int at_walls = 0;
    int on_planks = 0;
    int carried = 0;
    int crushed = 0;
    int buried = 0;
};

using FlatMover = std::function<FlatMoved(FlatActor&, const FlatLevel&)>;

inline FlatMoved finished_flat_move(FlatActor& actor, const FlatLevel& level) {
    return move_flat(actor, level);
}

std::optional<FlatFinding> find_flat_fault(const FlatRoom& room, const FlatMover& move,
                                           FlatTally& tally);

}  // namespace seamless
