#pragma once

// What the chapter's scenes have in common.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/chapter.hpp"
#include "draw/canvas.hpp"
#include "lessons/grids/tilemap.hpp"

namespace seamless {

// How a scene stands, for the trace and the plot.
struct Standing {
    Vec2 point{0};           // the spoon, the player's middle, or the end of the ray
    std::int64_t tests = 0;  // pairs of discs, or cells
};

class GridScene {
public:
    GridScene() = default;
    GridScene(const GridScene&) = delete;  // controls point into it
    GridScene& operator=(const GridScene&) = delete;
    virtual ~GridScene() = default;

    virtual void restart() = 0;
    virtual void step(Input /*input*/, double /*dt*/) {}
    virtual std::any save() const = 0;
    virtual void restore(const std::any& snapshot) = 0;

    virtual Standing standing() const = 0;
    virtual std::string summary() const = 0;
    virtual std::string keys() const = 0;

    // Returns whether the mouse has changed anything.
    virtual bool draw(const Viewport& viewport, const ViewSettings& view) = 0;
    virtual void readouts() const = 0;
};

void draw_grid(Canvas& canvas, RealRect area, int cell_size);
void draw_tilemap(Canvas& canvas, const Tilemap& map, RealRect area);

// Tints a cell that has been looked up.
void mark_cell(Canvas& canvas, Cell cell);

// Lets the mouse draw tiles, or erase them if its stroke began on one.
class TileBrush {
public:
    // `point` must be on the map. Leaves the cells under `spared` alone. Returns whether it is in
    // use.
    bool paint(Tilemap& map, Vec2 point, const Pointer& pointer, RealRect spared);

private:
    char ink_ = '#';
};

// Runs `work` with parts that also list the cells which it looks up.
std::vector<Cell> cells_looked_up(const TileParts& parts,
                                  const std::function<void(const TileParts&)>& work);

// A raycast, with the cells that it looked up on its way.
struct TracedRay {
    std::vector<CellEntry> entries;
    std::optional<TileHit> hit{};
    double length = 0;  // to the hit, or else its whole reach
};

TracedRay traced_ray(const Tilemap& map, Vec2 origin, Vec2 direction, double reach,
                     const TileParts& parts);

}  // namespace seamless
