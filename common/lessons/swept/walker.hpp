#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"
#include "lessons/swept/plane.hpp"
#include "lessons/swept/slope_parts.hpp"
#include "seamless/character/player_settings.hpp"

namespace seamless::lessons {

// [walker]
// What the phases of chapter 14 share, for the length of one step.
struct Walker {
    Sphere sphere;
    Vec3 velocity{0};
    Nearby& nearby;
    const PlayerSettings& settings;
    const SlopeParts& parts;
    double climb = 0;    // m/s at which the ground is taking it up, or down if negative
    double gravity = 0;  // m/s², for when it walks off a ledge

    double foot() const { return sphere.centre.y - sphere.radius; }
    bool can_walk_on(Vec3 normal) const { return parts.is_walkable(normal, settings.slope_limit); }
    bool is_ceiling(Vec3 normal) const { return can_walk_on(-normal); }
};
// [/walker]

// The horizontal part of `wish` that is left to a walker on this ground, among these walls.
Vec3 steer_among_walls(const Walker& walker, Vec3 wish, const Planes& walls, Vec3 ground_normal);

}  // namespace seamless::lessons
