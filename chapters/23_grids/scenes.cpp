#include "scenes.hpp"

#include <algorithm>
#include <limits>

namespace seamless {

void draw_grid(Canvas& canvas, RealRect area, int cell_size) {
    for (int along = cell_size; area.left + along < area.right; along += cell_size) {
        const Vec2 at{area.left + along, area.top + along};
        canvas.line({at.x, area.top}, {at.x, area.bottom}, palette::widget, 1);
        if (at.y < area.bottom)
            canvas.line({area.left, at.y}, {area.right, at.y}, palette::widget, 1);
    }
}

void draw_tilemap(Canvas& canvas, const Tilemap& map, RealRect area) {
    canvas.fill(area, palette::panel);
    draw_grid(canvas, area, static_cast<int>(tile_width));
    for (const RealRect& tile : tiles_under(map, area)) canvas.box(tile, palette::stone);
}

void mark_cell(Canvas& canvas, Cell cell) {
    canvas.fill(rect_of(cell, tile_width), faded(palette::sky, 0.22));
    canvas.outline(rect_of(cell, tile_width), faded(palette::sky, 0.6), 1);
}

bool TileBrush::paint(Tilemap& map, Vec2 point, const Pointer& pointer, RealRect spared) {
    if (!pointer.held && !pointer.pressed) return false;
    const Cell cell = cell_at(point, tile_width);
    if (pointer.pressed) ink_ = map.is_solid(cell) ? '.' : '#';
    if (!is_embedded(spared, rect_of(cell, tile_width))) map.rows[cell.y][cell.x] = ink_;
    return true;
}

std::vector<Cell> cells_looked_up(const TileParts& parts,
                                  const std::function<void(const TileParts&)>& work) {
    std::vector<Cell> cells;
    TileParts listing = parts;
    listing.cells_under = [&](RealRect rect, double size) {
        const CellRange range = parts.cells_under(rect, size);
        for (int y = range.first.y; y <= range.last.y; ++y) {
            for (int x = range.first.x; x <= range.last.x; ++x) {
                if (std::ranges::count(cells, Cell{x, y}) == 0) cells.push_back({x, y});
            }
        }
        return range;
    };
    work(listing);
    return cells;
}

TracedRay traced_ray(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                     const TileParts& parts) {
    TracedRay ray{{{cell_at(origin, tile_width), 0}}};
    TileParts listing = parts;
    listing.next_cell = [&](Cell cell, Vec2 from, Vec2 heading, double size) {
        CellEntry entry = parts.next_cell(cell, from, heading, size);
        // No ray crosses this many cells of the map, but a wrong next_cell could go on for ever.
        const bool is_lost = std::ssize(ray.entries) > map.width() + map.height();
        if (is_lost) entry.distance = std::numeric_limits<double>::infinity();
        if (entry.distance <= reach) ray.entries.push_back(entry);
        return entry;
    };
    ray.hit = raycast_tiles(map, origin, direction, reach, listing);
    ray.length = ray.hit ? std::max(ray.hit->distance, 0.0) : reach;
    return ray;
}

}  // namespace seamless
