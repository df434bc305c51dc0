#pragma once

#include "lessons/namespace.hpp"

namespace seamless::lessons {

// How many equal parts a move of `distance` needs, so that none is longer than half the radius:
// at least 1 and at most 64. A move that is over by less than a millionth of a part gets no extra.
int count_substeps(double distance, double radius);

}  // namespace seamless::lessons
