#pragma once

#include <string>

#include "solid.hpp"

// The levels that are timed. Those of the book are read from stages/.

namespace seamless::bench {

// A square of 1 m cubes, centred on the origin, whose tops are at y = 0.
Solid flat_tiles(int side);

// The same, raised and tilted at random by less than a walker's step height.
Solid uneven_tiles(int side);

// Low hills, with two triangles in place of each tile.
Solid terrain(int side);

// What is solid in chapter 22's game.
Solid islands();

// Two furnished floors, with all the detail that would be drawn.
Solid house();

// Throws InputError.
Solid model(const std::string& path);

}  // namespace seamless::bench
