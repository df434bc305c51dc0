#pragma once

#include "draw/scene.hpp"

double degrees_from_up(seamless::Vec3 normal);

// Whether its top is neither level nor upright.
bool is_ramp(const seamless::Piece& piece);

// Writes a ramp's angle on it, if it is within `range` of the player.
void label_ramp(seamless::Scene& scene, const seamless::Piece& piece,
                const seamless::Sphere& player, double range);
