#pragma once

#include <span>
#include <string>
#include <vector>

#include "lessons/swept/mover.hpp"
#include "seamless/world/piece.hpp"
#include "sim/trace.hpp"

namespace seamless {

// How chapters 14 to 18 show a player, and pieces that move.

// The columns of a trace from chapter 15 on, and a row of them.
inline const std::string platform_columns = space_columns + ",crushed";
void trace_rider(Trace& trace, const Mover& mover);

// Copies of the pieces, each where it is at that time.
std::vector<Piece> posed_pieces(std::span<const Piece> pieces, double time);

// "on the ground", "in the air", "wedged" or "crushed"
std::string footing_in_words(const Mover& mover);

}  // namespace seamless
