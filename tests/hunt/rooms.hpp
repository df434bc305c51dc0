#pragma once

#include <cstdint>

#include "support/course.hpp"

namespace seamless {

// What a room is furnished with. Aligned boxes lie on a grid, so they give exact ties and gaps
// that fit the player exactly. Each later kind adds to the turned boxes.
enum class Furniture { Aligned, Turned, Moving, Spinning };

// A course that is closed on all six sides. Its first six boxes are the shell.
struct Room {
    Course course;
    Bounds inside;
    Furniture furniture = Furniture::Aligned;
    bool has_mesh_twin = false;
};

inline constexpr int shell_boxes = 6;

// Four seconds of random play. The seeds take each kind of furniture in turn, at the origin and
// 10 km from it, and then again with what a game adds: other actors, and among platforms, changes.
// Then they do all that with a capsule, and then all of it with a twin that is made of triangles,
// and all of it with bevelled and rounded furniture, and all of it with three more actors.
Room random_room(std::uint64_t seed);

}  // namespace seamless
