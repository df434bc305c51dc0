#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "seamless/shapes/shapes.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::bench {

using Boxes = std::vector<Box>;
using Triangles = std::vector<Triangle>;  // anticlockwise, seen from outside

// Triangles that share their corners, as Jolt and Bullet want them.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

// A level that keeps still: boxes or triangles, and the same surface welded into a mesh.
struct Solid {
    // The mesh leaves out any face that two boxes share. Nothing is merged, so every cut shows.
    explicit Solid(Boxes all);
    explicit Solid(Triangles all);

    std::size_t shapes() const { return boxes.size() + triangles.size(); }

    Boxes boxes;
    Triangles triangles;
    Mesh mesh;
};

Triangles triangles_of(const Mesh& mesh);

std::vector<Piece> pieces_of(const Solid& solid);

}  // namespace seamless::bench
