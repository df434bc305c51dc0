#include "lessons/grids/tilemap.hpp"

#include <algorithm>
#include <limits>

namespace seamless::lessons {

// [cells_under]
CellRange cells_under(RealRect rect, double size) {
    const Cell last{static_cast<int>(std::ceil(rect.right / size)) - 1,
                    static_cast<int>(std::ceil(rect.bottom / size)) - 1};
    return {cell_at({rect.left, rect.top}, size), last};
}
// [/cells_under]

// [tiles_under]
Blocks tiles_under(const Tilemap& map, RealRect rect, const TileParts& parts) {
    const RealRect inner = widened(rect, -pixel_tolerance);
    const CellRange range = parts.cells_under(inner, tile_width);

    Blocks tiles;
    for (int y = range.first.y; y <= range.last.y; ++y) {
        for (int x = range.first.x; x <= range.last.x; ++x) {
            if (map.is_solid({x, y})) tiles.push_back(rect_of({x, y}, tile_width));
        }
    }
    return tiles;
}
// [/tiles_under]

// [step_by_axes]
// `move` is along one axis. Returns whether a tile cut it short.
static bool move_on_axis(RealRect& rect, Vec2 move, const Tilemap& map, const TileParts& parts) {
    Vec2 allowed = move;
    for (const RealRect& tile : tiles_under(map, moved_by(rect, move), parts)) {
        if (move.x > 0) allowed.x = std::min(allowed.x, tile.left - rect.right);
        if (move.x < 0) allowed.x = std::max(allowed.x, tile.right - rect.left);
        if (move.y > 0) allowed.y = std::min(allowed.y, tile.top - rect.bottom);
        if (move.y < 0) allowed.y = std::max(allowed.y, tile.bottom - rect.top);
    }
    rect = moved_by(rect, allowed);
    return allowed != move;
}

void step_by_axes(Platformer& player, const Tilemap& map, const PlatformerSettings& settings,
                  Input input, double dt, const TileParts& parts) {
    player.velocity = next_velocity(player, settings, input, dt);
    const Vec2 move = player.velocity * dt;

    const bool stopped_x = move_on_axis(player.rect, {move.x, 0}, map, parts);
    const bool stopped_y = move_on_axis(player.rect, {0, move.y}, map, parts);
    if (stopped_x) player.velocity.x = 0;
    if (stopped_y) player.velocity.y = 0;
    player.grounded = stopped_y && move.y > 0;
}
// [/step_by_axes]

// [step_by_sweep]
void step_by_sweep(Platformer& player, const Tilemap& map, const PlatformerSettings& settings,
                   Input input, double dt, const TileParts& parts) {
    const Vec2 move = next_velocity(player, settings, input, dt) * dt;
    const Blocks nearby = tiles_under(map, widened(swept_by(player.rect, move), 1), parts);
    platformer_after_05::move_and_slide(player, nearby, settings, input, dt);
}
// [/step_by_sweep]

// [next_cell]
// On one axis: how far along the ray it is to the side of the cell that the ray is heading for.
static double distance_to_side(double low, double high, double origin, double direction) {
    if (direction > 0) return (high - origin) / direction;
    if (direction < 0) return (low - origin) / direction;
    return std::numeric_limits<double>::infinity();
}

CellEntry next_cell(Cell cell, Vec2 origin, Vec2 direction, double size) {
    const RealRect rect = rect_of(cell, size);
    const double to_column = distance_to_side(rect.left, rect.right, origin.x, direction.x);
    const double to_row = distance_to_side(rect.top, rect.bottom, origin.y, direction.y);
    if (to_column <= to_row) return {{cell.x + (direction.x > 0 ? 1 : -1), cell.y}, to_column};
    return {{cell.x, cell.y + (direction.y > 0 ? 1 : -1)}, to_row};
}
// [/next_cell]

// [raycast_tiles]
std::optional<TileHit> raycast_tiles(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                                     const TileParts& parts) {
    CellEntry entry{cell_at(origin, tile_width), 0};
    Cell before = entry.cell;
    while (entry.distance <= reach) {
        if (map.is_solid(entry.cell)) {
            const Vec2 normal(before.x - entry.cell.x, before.y - entry.cell.y);
            return TileHit{entry.cell, entry.distance, normal};
        }
        before = entry.cell;
        entry = parts.next_cell(entry.cell, origin, direction, tile_width);
    }
    return std::nullopt;
}
// [/raycast_tiles]

std::optional<double> sample_tiles(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                                   int stride) {
    for (int along = 0; along <= reach; along += stride) {
        const Vec2 point = origin + static_cast<double>(along) * direction;
        if (map.is_solid(cell_at(point, tile_width))) return along;
    }
    return std::nullopt;
}

}  // namespace seamless::lessons
