#pragma once

// What chapters 12 to 18 compare a player with: a cut-up level, and an earlier chapter's ghost.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace seamless {

std::size_t count_triangles(const std::vector<Piece>& pieces);

// Copies of the pieces, each where it is at that time.
std::vector<Piece> posed_pieces(std::span<const Piece> pieces, double time);

// As cut_pieces, but a large level is halved fewer times than asked, so that it can be drawn.
std::vector<Piece> cut_for_showing(const std::vector<Piece>& pieces, std::uint64_t seed,
                                   int halvings);

// A pink ring, with its name on the side away from the player.
void draw_ghost_ring(Scene& scene, const Sphere& ghost, Vec3 player, const std::string& name);

// The two sides of a twin test: the whole solid on the left, and the cut one on the right.
enum class Half { Whole, Cut };
Viewport half_of(const Viewport& viewport, Half half);

// In large letters, along the top.
void name_half(Scene& scene, const Viewport& half, const std::string& words);

// "312.4 mm", or "0.000000 mm" if it takes that many places to show that there is nothing there.
std::string in_millimetres(double metres);

}  // namespace seamless
