#pragma once

// What chapter 23's exercises are, and what they may use.

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "lessons/grids/cells.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

CellRange cells_under(RealRect rect, double size);
CellEntry next_cell(Cell cell, Vec2 origin, Vec2 direction, double size);
void add_pairs(const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs);

}  // namespace exercise
