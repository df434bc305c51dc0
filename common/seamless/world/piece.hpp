#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "seamless/shapes/shapes.hpp"
#include "seamless/world/surface.hpp"

namespace seamless {

enum class PieceType { TilingPlate, TilingFixedBox, FrameBox, MovingBox };

// How a MovingBox moves. All zero for the other types.
struct PieceMotion {
    Vec3 velocity{0};   // m/s
    double period = 0;  // seconds to go out and come back; 0 never turns back
    double spin = 0;    // rad/s about the world's y
};

// A set of layers, with a bit for each. The other 29 bits are the game's.
using Layers = std::uint32_t;
inline constexpr Layers solid_layer = 1;
inline constexpr Layers sensor_layer = 2;
inline constexpr Layers actor_layer = 4;

// One of the boxes that a level is built from.
struct Piece {
    Box box{};
    PieceType type = PieceType::TilingFixedBox;
    Vec2 tile_size{1};    // metres from one repeat of the texture to the next
    bool tagged = false;  // carries the tag "FrameBox"
    PieceMotion motion{};

    // For a game, from chapter 16.
    Layers layers = solid_layer;  // a bit for each kind of thing that it is
    std::uint64_t user = 0;       // the game's own number for it, such as a material
    double rounding = 0;          // metres added all round the box; with no box, it is a ball
    bool is_body = false;         // an actor's: it rides on platforms, and crushes nobody

    // The level or the world sets these.
    PieceId id{};
    double since = 0;  // the time at which it is at `box`
    Vec3 swerve{0};    // rad/s, along the axis about which it and its velocity turn

    // From chapter 18: triangles in place of the box. mesh.hpp makes such a piece.
    struct Mesh;
    std::shared_ptr<const Mesh> mesh{};
};

// Which pieces a question is about.
struct Filter {
    Layers layers = solid_layer;  // those that are on any of these
    PieceId except{};

    bool admits(const Piece& piece) const {
        return (piece.layers & layers) != 0 && piece.id != except;
    }
};

inline bool moves(const Piece& piece) {
    return piece.motion.velocity != Vec3{0} || piece.motion.spin != 0 || piece.swerve != Vec3{0};
}

// Where the piece is, `time` seconds after the start.
Box pose_at(const Piece& piece, double time);

// No point of the piece ever moves faster than this, in m/s.
double top_speed(const Piece& piece);

// Holds the piece when it has this pose.
Bounds bounds_at(const Piece& piece, const Box& pose);

// All the pieces of a stage. It never changes once it is made.
class Level {
public:
    Level() = default;
    explicit Level(std::vector<Piece> pieces);

    // In the order given. Their ids count from 1.
    const std::vector<Piece>& pieces() const { return pieces_; }

    // Holds every piece as the stage places it. Just the origin, if there are none.
    const Bounds& bounds() const { return bounds_; }

private:
    friend class World;  // which makes the axes exactly square

    std::vector<Piece> pieces_;
    Bounds bounds_;
};

}  // namespace seamless
