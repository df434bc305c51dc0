#pragma once

#include <string>

#include "draw/scene.hpp"

// Which of the 27 regions round a box a point is in. Along each of the box's axes it is -1 if the
// point is beyond the low face, 1 if it is beyond the high face, and 0 if it is between them.
using Region = glm::ivec3;

Region region_of(const seamless::Box& box, seamless::Vec3 point);

// "inside", "face", "edge" or "corner".
std::string name_of(Region region);

// Marks the face, edge or corner, and the first metre of the space that belongs to it.
void draw_region(seamless::Scene& scene, const seamless::Box& box, Region region);
