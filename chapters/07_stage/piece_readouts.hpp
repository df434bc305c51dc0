#pragma once

#include "lessons/instruments/piece_text.hpp"
#include "seamless/shapes/shapes.hpp"

namespace seamless {

// A piece's line of the file, and below it the box as it is after that many of its rotations.
void piece_readouts(const PieceText& text, const Box& box, double rotations);

}  // namespace seamless
