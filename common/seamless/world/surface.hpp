#pragma once

// What a question or a move says about the solid. It includes little, so that a controller that
// needs no more than this compiles quickly.

#include <cstdint>

#include "seamless/shapes/vector.hpp"

namespace seamless {

// Names a piece for as long as it is in its world, and no other piece afterwards. PieceId{} is
// none.
enum class PieceId : std::uint64_t {};

// A place on a piece.
struct Surface {
    PieceId piece{};
    Vec3 point{0};
    Vec3 normal{0};  // length 1, out of the piece
};

struct Hit : Surface {
    double distance = 0;  // metres that the ray or the sphere went; for an overlap, minus its depth
};

// The point of the solid that is nearest to a place, and how far from it. From inside the solid,
// the distance and the normal are 0.
struct Nearest : Hit {
    bool on_face = false;  // and not on an edge or a corner
    double rank = 0;       // the distance, and a little more to settle ties

    bool is_found() const { return piece != PieceId{}; }
};

// [ground]
// What an actor stands on. On the edge of a stair, the normal is that of the stair's top.
struct Ground : Surface {
    Vec3 velocity{0};
    Vec3 support = up;  // the way in which it holds the actor up, which leans over an edge
};
// [/ground]

// [momentum]
// What one move has to tell the next.
struct Momentum {
    double climb = 0;  // m/s at which the ground is taking it up, or down if negative
    Vec3 slide{0};     // the horizontal velocity that a steep face has given it
    double speed = 0;  // and all of its horizontal speed, while it slides
    Vec3 drift{0};     // in the air: the horizontal velocity of the platform that it left
};
// [/momentum]

}  // namespace seamless
