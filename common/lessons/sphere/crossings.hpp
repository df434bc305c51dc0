#pragma once

#include <vector>

#include "lessons/namespace.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// [crossings]
// In order of id, with none twice.
using Sensors = std::vector<PieceId>;

// What one step did.
struct Crossings {
    Sensors entered{};
    Sensors left{};
};
// [/crossings]

}  // namespace seamless::lessons
