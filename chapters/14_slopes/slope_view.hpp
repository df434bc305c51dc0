#pragma once

#include <optional>
#include <string>

#include "draw/scene.hpp"
#include "lessons/swept/walker.hpp"
#include "seamless/walking/input.hpp"

// Green for a ramp that is ground, and blue for one that is not. Other pieces keep their colours.
seamless::Colour colour_by_slope(const seamless::Piece& piece, double slope_limit,
                                 const seamless::SlopeParts& parts);

// Writes a ramp's angle on it, if it is within `range` of the player.
void label_ramp(seamless::Scene& scene, const seamless::Piece& piece,
                const seamless::Sphere& player, double range);

// Something that the player is pressing against, and what the pea makes of it.
struct Obstacle {
    seamless::Contact contact;
    double highest = 0;                       // where the pea is dropped from
    std::optional<seamless::Vec3> landing{};  // the normal of what it lands on
    seamless::Vec3 rest{0};                   // and where
    bool is_kerb = false;
};

// Leans a little the way that the input points, and drops the pea on whatever that meets.
std::optional<Obstacle> find_obstacle(const seamless::Walker& walker, seamless::Input input);

// The pea, enlarged to suit a player of this radius, with its fall and what it found.
void draw_pea(seamless::Scene& scene, const Obstacle& obstacle, double radius);

// "a kerb, normal at 60°"
std::string obstacle_in_words(const Obstacle& obstacle);
