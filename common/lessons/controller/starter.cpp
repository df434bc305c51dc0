// A character controller. It moves a player through a level, one step of the game at a time.

#include "seamless/character/controller.hpp"

namespace seamless::controller {

// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

}  // namespace seamless::controller
