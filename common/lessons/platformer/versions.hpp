#pragma once

// Each version of my_platformer.cpp is compiled with its namespace renamed, so that they can all
// be in one program.

#include "lessons/platformer/platformer.hpp"
#include "seamless/flat/side_on.hpp"

// The reader's file, or else the starter. Only chapters 4, 5 and 21, and their checks, link with
// it.
namespace seamless::my_platformer {
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt);
void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt);

// Whether the file has the second of those. If not, it has the first.
bool has_reached_chapter_21();
}  // namespace seamless::my_platformer

namespace seamless::platformer_after_04 {
Vec2 next_velocity(const Platformer& player, const PlatformerSettings& settings, Input input,
                   double dt);
Vec2 smallest_push(RealRect mover, RealRect block);
void take_push(Platformer& player, Vec2 push);
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt);
}  // namespace seamless::platformer_after_04

namespace seamless::platformer_after_05 {
std::optional<Impact> time_of_impact(RealRect mover, Vec2 velocity, RealRect block);
Vec2 slide(Vec2 velocity, Vec2 normal);
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt);
}  // namespace seamless::platformer_after_05
