#pragma once

#include <vector>

#include "seamless/shapes/shapes.hpp"
#include "seamless/world/tree.hpp"
#include "seamless/world/piece.hpp"

namespace seamless {

// [mesh]
// Triangles, measured along a piece's own axes from its centre. Copies of the piece share them.
struct Piece::Mesh {
    std::vector<Triangle> triangles;
    Tree tree;
    Bounds bounds;
};
// [/mesh]

// A piece made of triangles, in any order and any winding. Those with no area are left out. Its
// box's centre and axes place it, and are the origin and the world's until you change them.
// Throws std::invalid_argument if a corner is not finite.
Piece mesh_piece(std::vector<Triangle> triangles);

// Null if the piece is a box.
inline const Piece::Mesh* mesh_of(const Piece& piece) {
    return piece.mesh.get();
}

// One of a mesh's triangles, where it is when the piece has this pose.
Triangle placed(const Triangle& triangle, const Box& pose);

}  // namespace seamless
