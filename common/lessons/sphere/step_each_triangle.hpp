#pragma once

#include "lessons/sphere/tripping_player.hpp"
#include "seamless/world/world.hpp"

namespace seamless::lessons {

// Chapter 9's step, for a capsule among boxes and triangles: it responds to every one that it
// touches, and so catches on the edges between them. The position is the capsule's middle.
void step_each_triangle(Player& player, const World& world, const PlayerSettings& settings,
                        Input input, double dt);

}  // namespace seamless::lessons
