#pragma once

#include "timing.hpp"

namespace seamless::bench {

// What it costs to change a world of tiles, with crates that move above them.
struct ChangeResult {
    int tiles = 0;
    int crates = 0;
    double add_ns = never;
    double remove_ns = never;
    double move_ns = never;
    double remove_tile_ns = never;
    double move_tile_ns = never;
};

ChangeResult measure_changes(int side, int crates, int repetitions);

}  // namespace seamless::bench
