#pragma once

#include <vector>

#include "crowd.hpp"
#include "draw/scene.hpp"
#include "lessons/index/piece_index.hpp"

// The pieces in front of the camera, each where it is at the moment.
struct Sight {
    std::vector<seamless::Piece> pieces;
    std::vector<seamless::Colour> colours;
};

// Blue if it moves. Green if it is tagged, and otherwise a shade of grey.
seamless::Colour course_colour(const seamless::Piece& piece);

// The index's first `stage_pieces` pieces are the stage's own, and the rest are hills.
Sight look_at(const seamless::PieceIndex& index, std::size_t stage_pieces,
              const seamless::Camera& camera, double time);

// Whatever stands between the camera and the player is left for draw_in_the_way, to be seen
// through.
void draw_sight(seamless::Scene& scene, const Sight& sight, const seamless::Sphere& player);
void draw_in_the_way(seamless::Scene& scene, const Sight& sight, const seamless::Sphere& player);

void draw_crowd(seamless::Scene& scene, const Crowd& crowd, double radius,
                const seamless::Camera& camera);

// The tops of the nearby nodes in one row of the tree. Those that a search would open are yellow.
void draw_tree_row(seamless::Scene& scene, const seamless::BoundsTree& tree, std::size_t row,
                   const seamless::Sphere& player);
