#pragma once

// What chapters 12 to 15 compare a player with: a cut-up level, and an earlier chapter's ghost.

#include <cstdint>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace seamless {

// As cut_pieces, but a large level is halved fewer times than asked, so that it can be drawn.
std::vector<Piece> cut_for_showing(const std::vector<Piece>& pieces, std::uint64_t seed,
                                   int halvings);

// A pink ring, with its name on the side away from the player.
void draw_ghost_ring(Scene& scene, const Sphere& ghost, Vec3 player, const std::string& name);

}  // namespace seamless
