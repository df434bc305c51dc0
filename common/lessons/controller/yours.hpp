#pragma once

#include "seamless/character/surroundings.hpp"

// The reader's my_controller.cpp, whose namespace the build renames.
namespace seamless::my_controller {

void ride_platforms(const Collider& me, CharacterBody& body, double dt);
void move_and_slide(const Collider& me, CharacterBody& body, double dt);

inline constexpr Controller yours{ride_platforms, move_and_slide};

}  // namespace seamless::my_controller
