#pragma once

#include "lessons/namespace.hpp"

namespace seamless::lessons {

enum class CapsulePart { Foot, Side, Head };

}  // namespace seamless::lessons
