#pragma once

// Many discs of one size, which bounce off each other in a tray.

#include <cstdint>
#include <vector>

#include "lessons/grids/cells.hpp"
#include "lessons/part.hpp"
#include "lessons/rectangles/circle_rect.hpp"

namespace seamless::lessons {

inline constexpr Vec2 tray_size{640, 400};
inline constexpr double disc_radius = 2;

struct Crowd {
    std::vector<Vec2> centres;
    std::vector<Vec2> velocities;
};

// Evenly spread, column by column from the left, and heading every way.
Crowd spread_crowd(int count);

// Adds the pairs that `cell` answers for. Over all the cells, that is once each for every two
// discs whose cells are the same, or meet at a side or a corner.
void add_pairs(const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs);

struct CrowdParts {
    Part<lessons::add_pairs> add_pairs;
};

struct Overlaps {
    std::vector<DiscPair> pairs;  // in order, each with its lower number first
    std::int64_t tested = 0;
};

Overlaps overlaps_of_all(const std::vector<Vec2>& centres);

// The same pairs, as long as the grid's cells are at least as wide as a disc.
Overlaps overlaps_in_grid(const std::vector<Vec2>& centres, const DiscGrid& grid,
                          const CrowdParts& parts = {});

// Moves every disc, and keeps it in the tray and out of the spoon.
void drift(Crowd& crowd, Circle spoon, Vec2 spoon_velocity, double dt);

// Pushes each pair apart, and bounces them if they are closing.
void bounce_pairs(Crowd& crowd, const std::vector<DiscPair>& pairs);

}  // namespace seamless::lessons
