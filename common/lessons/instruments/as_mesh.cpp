#include "lessons/instruments/as_mesh.hpp"

#include "seamless/shapes/box_frame.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::lessons {

Piece as_mesh(Piece piece) {
    if (mesh_of(piece) || piece.rounding > 0) return piece;
    std::vector<Triangle> triangles;
    for (const Face& face : faces_of({.half_size = piece.box.half_size})) {
        const auto [a, b, c, d] = corners_of(face);
        triangles.push_back({a, b, c});
        triangles.push_back({a, c, d});
    }
    piece.mesh = mesh_piece(std::move(triangles)).mesh;
    return piece;
}

}  // namespace seamless::lessons
