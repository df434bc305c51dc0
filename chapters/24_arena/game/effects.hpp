#pragma once

#include "app/map_view.hpp"
#include "rules.hpp"

// Splashes, sparks and shaking. Each follows from an event's age alone, so they rewind too.

namespace game {

// What lies on the ground, under the creatures.
void draw_stains(const MapView& map, const Game& game);

// What flies over them.
void draw_particles(const MapView& map, const Game& game);

// How far the picture is thrown, in the stage's pixels.
Vec2 shake_at(const Game& game, double time);

}  // namespace game
