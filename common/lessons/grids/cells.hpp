#pragma once

// The types of chapter 23's exercises. Distances are in pixels, and y points down.

#include <algorithm>
#include <cmath>
#include <compare>
#include <vector>

#include "lessons/namespace.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [cell]
struct Cell {
    int x = 0;  // the column
    int y = 0;  // the row

    bool operator==(const Cell&) const = default;
};

// `size` is the width of a cell, and also its height.
inline Cell cell_at(Vec2 point, double size) {
    return {static_cast<int>(std::floor(point.x / size)),
            static_cast<int>(std::floor(point.y / size))};
}

inline RealRect rect_of(Cell cell, double size) {
    return {cell.x * size, cell.y * size, (cell.x + 1) * size, (cell.y + 1) * size};
}
// [/cell]

// A block of cells, which includes both of these.
struct CellRange {
    Cell first;  // top left
    Cell last;   // bottom right

    bool operator==(const CellRange&) const = default;
};

// Where a ray goes into a cell.
struct CellEntry {
    Cell cell;
    double distance = 0;  // from the ray's origin
};

// Two discs, by their places in the list of all the discs.
struct DiscPair {
    int a = 0;
    int b = 0;

    auto operator<=>(const DiscPair&) const = default;
};

// A list of discs for each cell of an area whose top left corner is (0, 0).
class DiscGrid {
public:
    // Lists each disc in the cell that holds its centre, or else in the nearest one. The lists keep
    // their memory from one call to the next.
    void fill(const std::vector<Vec2>& centres, Vec2 area, double cell_size);

    // The discs in a cell. There are none outside the grid.
    const std::vector<int>& discs_in(Cell cell) const {
        const bool inside = 0 <= cell.x && cell.x < columns_ && 0 <= cell.y && cell.y < rows_;
        return inside ? lists_[cell.y * columns_ + cell.x] : none_;
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::vector<int>> lists_;
    std::vector<int> none_;
};

// [fill_grid]
inline void DiscGrid::fill(const std::vector<Vec2>& centres, Vec2 area, double cell_size) {
    columns_ = static_cast<int>(std::ceil(area.x / cell_size));
    rows_ = static_cast<int>(std::ceil(area.y / cell_size));
    lists_.resize(static_cast<std::size_t>(columns_) * rows_);
    for (std::vector<int>& list : lists_) list.clear();

    for (int disc = 0; disc < std::ssize(centres); ++disc) {
        const Cell cell = cell_at(centres[disc], cell_size);
        const int x = std::clamp(cell.x, 0, columns_ - 1);
        const int y = std::clamp(cell.y, 0, rows_ - 1);
        lists_[y * columns_ + x].push_back(disc);
    }
}
// [/fill_grid]

}  // namespace seamless::lessons
