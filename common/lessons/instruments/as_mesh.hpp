#pragma once

#include "lessons/namespace.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// A box's surface as twelve triangles, with the same pose and motion. A mesh or a ball is left as
// it is.
Piece as_mesh(Piece piece);

}  // namespace seamless::lessons
