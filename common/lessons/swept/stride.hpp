#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/tread.hpp"

namespace seamless::lessons {

// Walks from this tread for `time` seconds: along slopes, up kerbs, round walls, and down to the
// ground again. Returns the tread that it ends on, or nothing if it has walked off a ledge.
std::optional<Tread> stride(Walker& walker, Tread tread, double time);

}  // namespace seamless::lessons
