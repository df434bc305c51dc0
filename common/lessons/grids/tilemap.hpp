#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/grids/cells.hpp"
#include "lessons/part.hpp"
#include "lessons/rectangles/platformer.hpp"

namespace seamless::lessons {

// [tilemap]
inline constexpr double tile_width = 16;  // and height

struct Tilemap {
    std::vector<std::string> rows;  // all of one length, with a '#' for each solid tile

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }

    bool is_solid(Cell cell) const {
        const bool inside = 0 <= cell.x && cell.x < width() && 0 <= cell.y && cell.y < height();
        return inside && rows[cell.y][cell.x] == '#';
    }
};
// [/tilemap]

// The cells that share some area with `rect`, which must have some.
CellRange cells_under(RealRect rect, double size);

// The cell that a ray enters when it leaves `cell`. `direction` has length 1. Through a corner,
// it changes column first.
CellEntry next_cell(Cell cell, Vec2 origin, Vec2 direction, double size);

struct TileParts {
    Part<lessons::cells_under> cells_under;
    Part<lessons::next_cell> next_cell;
};

// The solid tiles that `rect` penetrates by more than rounding can explain.
Blocks tiles_under(const Tilemap& map, RealRect rect, const TileParts& parts = {});

// Moves in x and then in y, and looks only at where each of those moves ends.
void step_by_axes(Platformer& player, const Tilemap& map, const PlatformerSettings& settings,
                  Input input, double dt, const TileParts& parts = {});

// Sweeps and slides, among only those tiles that the step could reach.
void step_by_sweep(Platformer& player, const Tilemap& map, const PlatformerSettings& settings,
                   Input input, double dt, const TileParts& parts = {});

struct TileHit {
    Cell cell;
    double distance = 0;
    Vec2 normal{0};  // (0, 0) for a ray that starts in the tile
};

// The first solid tile within `reach` of the origin. `direction` has length 1.
std::optional<TileHit> raycast_tiles(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                                     const TileParts& parts = {});

// The distance to the first of the points, `stride` apart along a ray, that is in a solid tile.
std::optional<double> sample_tiles(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                                   int stride);

}  // namespace seamless::lessons
