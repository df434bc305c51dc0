#pragma once

#include "lessons/namespace.hpp"

namespace seamless::lessons {

// [player_state]
enum class PlayerState { Default, Jump };
// [/player_state]

}  // namespace seamless::lessons
