#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/tread.hpp"

namespace seamless::lessons {

// A stride that follows stairs and slopes down, but is not dragged over a ledge faster than the
// walker would have fallen. Nothing means that it has let go, and its velocity is that of the fall.
std::optional<Tread> stride_or_fall(Walker& walker, const Tread& tread, double time);

}  // namespace seamless::lessons
