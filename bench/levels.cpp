#include "levels.hpp"

#include <cmath>
#include <random>

#include "seamless/models/load_model.hpp"
#include "seamless/models/load_named_pieces.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::bench {

Solid terrain(int side) {
    const auto corner = [&](int column, int row) {
        const double x = column - side / 2.0;
        const double z = row - side / 2.0;
        const double roughness = 0.03 * std::sin(12.9 * x + 78.2 * z);
        return Vec3{x, 0.12 * std::sin(0.9 * x) * std::cos(0.7 * z) + roughness, z};
    };
    Triangles triangles;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 first = corner(column, row);
            const Vec3 last = corner(column + 1, row + 1);
            triangles.push_back({first, corner(column, row + 1), last});
            triangles.push_back({first, last, corner(column + 1, row)});
        }
    }
    return Solid(std::move(triangles));
}

static Boxes tiles_of(int side) {
    const double first = 0.5 - side / 2.0;
    Boxes tiles;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            tiles.push_back({{first + column, -0.5, first + row}, Vec3{0.5}});
        }
    }
    return tiles;
}

Solid flat_tiles(int side) {
    return Solid(tiles_of(side));
}

Solid uneven_tiles(int side) {
    std::mt19937 random(1);
    std::uniform_real_distribution rise(-0.075, 0.075);
    std::uniform_real_distribution tilt(-0.05, 0.05);
    Boxes tiles = tiles_of(side);
    for (Box& tile : tiles) {
        tile.centre.y += rise(random);
        tile.axes = axes_from_rot({tilt(random), 0, tilt(random)});
    }
    return Solid(std::move(tiles));
}

Solid islands() {
    Triangles triangles;
    for (const auto& [name, piece] : load_named_pieces("stages/islands.obj")) {
        for (const char* kind : {"Grass", "Rock", "Wall", "Trunk", "Hedge", "Ice", "Spring",
                                 "Switch", "Door", "Tile", "Lift", "Crate"}) {
            if (!name.starts_with(kind)) continue;
            for (const Triangle& triangle : mesh_of(piece)->triangles) {
                const auto [a, b, c] = placed(triangle, piece.box);
                triangles.push_back({a, c, b});  // reversing z has turned it inside out
            }
        }
    }
    return Solid(std::move(triangles));
}

Solid model(const std::string& path) {
    const std::vector<Vec3> corners = load_model(path);
    Triangles triangles(corners.size() / 3);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        triangles[i] = {corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]};
    }
    return Solid(std::move(triangles));
}

}  // namespace seamless::bench
