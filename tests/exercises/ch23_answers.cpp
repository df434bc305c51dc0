// drive cells_under: --set scene=tiles --steps 120
// drive next_cell: --set scene=ray --steps 1
// drive add_pairs: --set discs=1000 --steps 30

#include "exercise.hpp"
#include "lessons/grids/crowd.hpp"
#include "lessons/grids/tilemap.hpp"
#include "mistake.hpp"

namespace exercise {

CellRange cells_under(RealRect rect, double size) {
    CellRange range = seamless::cells_under(rect, size);
    if (mistake("cells_under", "ends one cell too late")) {
        range.last = {range.last.x + 1, range.last.y + 1};
    }
    if (mistake("cells_under", "counts a cell that it only touches")) {
        range.last = cell_at({rect.right, rect.bottom}, size);
    }
    if (mistake("cells_under", "rounds towards zero")) {
        range.first = {static_cast<int>(rect.left / size), static_cast<int>(rect.top / size)};
    }
    if (mistake("cells_under", "takes a whole pixel off the far edges")) {
        range.last = cell_at({rect.right - 1, rect.bottom - 1}, size);
    }
    if (mistake("cells_under", "takes every cell to be 16 pixels")) {
        return seamless::cells_under(rect, 16);
    }
    return range;
}

CellEntry next_cell(Cell cell, Vec2 origin, Vec2 direction, double size) {
    const RealRect rect = rect_of(cell, size);
    const Cell step{direction.x > 0 ? 1 : -1, direction.y > 0 ? 1 : -1};
    const Vec2 side{step.x > 0 ? rect.right : rect.left, step.y > 0 ? rect.bottom : rect.top};
    const auto nearer = [&](Vec2 to) -> CellEntry {
        if (to.x <= to.y) return {{cell.x + step.x, cell.y}, to.x};
        return {{cell.x, cell.y + step.y}, to.y};
    };
    const Vec2 to = (side - origin) / direction;
    if (mistake("next_cell", "compares the gaps, and not the distances along the ray")) {
        return nearer(abs(side - origin));
    }
    if (mistake("next_cell", "always looks at the right and the bottom")) {
        return nearer(abs((Vec2{rect.right, rect.bottom} - origin) / direction));
    }
    if (mistake("next_cell", "divides by 0")) return nearer(to);
    if (mistake("next_cell", "goes diagonally through a corner") && to.x == to.y) {
        return {{cell.x + step.x, cell.y + step.y}, to.x};
    }
    if (mistake("next_cell", "changes the row at a corner") && to.x == to.y) {
        return {{cell.x, cell.y + step.y}, to.y};
    }
    return seamless::next_cell(cell, origin, direction, size);
}

void add_pairs(const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs) {
    const std::vector<int>& here = grid.discs_in(cell);
    const auto add_with = [&](Cell offset) {
        for (const int b : grid.discs_in({cell.x + offset.x, cell.y + offset.y})) {
            for (const int a : here) pairs.push_back({a, b});
        }
    };
    if (mistake("add_pairs", "empties the list first")) pairs.clear();
    const auto before = std::ssize(pairs);
    seamless::add_pairs(grid, cell, pairs);
    const auto drop_with = [&](Cell offset) {
        const std::vector<int>& there = grid.discs_in({cell.x + offset.x, cell.y + offset.y});
        const auto is_there = [&](DiscPair pair) { return std::ranges::count(there, pair.b) > 0; };
        pairs.erase(std::remove_if(pairs.begin() + before, pairs.end(), is_there), pairs.end());
    };
    if (mistake("add_pairs", "looks at all eight neighbours")) {
        for (const Cell offset : {Cell{-1, 0}, Cell{1, -1}, Cell{0, -1}, Cell{-1, -1}}) {
            add_with(offset);
        }
    }
    if (mistake("add_pairs", "forgets the cell below and to the left")) drop_with({-1, 1});
    if (mistake("add_pairs", "forgets the pairs inside the cell")) drop_with({0, 0});
    if (mistake("add_pairs", "pairs a disc with itself")) {
        for (const int disc : here) pairs.push_back({disc, disc});
    }
    if (mistake("add_pairs", "adds a cell's own pairs both ways round") && here.size() > 1) {
        pairs.push_back({here[1], here[0]});
    }
    if (mistake("add_pairs", "looks two cells away")) add_with({2, 0});
}

}  // namespace exercise
