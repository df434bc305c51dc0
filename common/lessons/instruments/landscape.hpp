#pragma once

#include <cstddef>
#include <vector>

#include "lessons/namespace.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// Rolling hills of `count` square columns, laid in rings round a clearing. They start level with
// y = 0. A larger count adds rings to the outside and changes nothing within. They are added to
// `pieces`, because joining two lists would take the memory for a million twice.
std::vector<Piece> make_landscape(const Bounds& clearing, std::size_t count,
                                  std::vector<Piece> pieces = {});

}  // namespace seamless::lessons
