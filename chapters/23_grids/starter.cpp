// Chapter 23's exercises. Write your answers in exercise.cpp, which `./book check 23` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the first (top left) and the last (bottom right) of the cells that share some area with
// `rect`. Cells are `size` pixels square, and cell (0, 0) has its top left corner at (0, 0).
//
// A cell that `rect` only touches does not count. Its width and height are more than 0, and its
// coordinates may be negative. You need no tolerance.
// You can call cell_at(point, size), std::floor and std::ceil.
CellRange cells_under(RealRect rect, double size) {
    throw NotWritten("cells_under");
}

// A ray starts at `origin`, and is now passing through `cell`. Return the cell that it enters
// next, and how many pixels from `origin` it does so. `direction` has length 1, and either part of
// it may be negative or 0.
//
// The next cell always shares a side with this one. If the ray leaves exactly through a corner,
// change the column, and not the row.
// You can call rect_of(cell, size) and std::numeric_limits<double>::infinity().
CellEntry next_cell(Cell cell, Vec2 origin, Vec2 direction, double size) {
    throw NotWritten("next_cell");
}

// This is called once for each cell that has a disc in it. Add to the end of `pairs`, so that all
// those calls together give every two discs whose cells are the same, or meet at a side or a
// corner. Give each such pair once, either way round, and no other. Do not pair a disc with itself.
//
// grid.discs_in(cell) is a std::vector<int> of the discs in a cell. It is empty for a cell outside
// the grid. Add a pair with pairs.push_back({a, b}). std::ssize(list) is a list's size, as a
// signed number.
void add_pairs(const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs) {
    throw NotWritten("add_pairs");
}

}  // namespace exercise
