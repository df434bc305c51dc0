#pragma once

// The book's answers to the warm-ups of Part III. Each chapter's starter.cpp says what they do.

#include "lessons/warm_ups/capsule_part.hpp"
#include "lessons/warm_ups/nearby.hpp"
#include "lessons/warm_ups/nearest_allowed.hpp"
#include "lessons/warm_ups/probe.hpp"

namespace seamless::lessons {

std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere);
int count_substeps(double distance, double radius);
Vec3 without_launch(Vec3 before, Vec3 after);

double distance_to_leave(const Sphere& sphere, Vec3 direction, const Box& box);

bool is_walkable(Vec3 normal, double slope_limit);
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal);
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal);
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground);

Vec3 carry_point(Vec3 point, const Box& before, const Box& after);
Vec3 head_start(Vec3 velocity, Vec3 push);

CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal);
bool has_headroom(Nearby& nearby, const Sphere& head, double rise);

}  // namespace seamless::lessons
