#pragma once

// The controller itself. actor.cpp wraps it for a game, and docs/controller.md explains it.

#include <optional>

#include "seamless/character/surroundings.hpp"

namespace seamless::controller {

// In radii. Two clear places this near cannot have a surface between them. It is not a round
// number, or rounding would choose the count of strides at a round speed.
inline constexpr double stride_length = 0.47;

// In one step. The rest of a faster move is dropped.
inline constexpr int most_strides = 1000;

// An actor's shape and limits, among the solid.
struct Collider {
    Surroundings& solid;
    double radius;
    double spine;  // from the centre of the foot to that of the head
    double step_height;
    double ground_cosine;  // of the steepest slope that it can stand on
};

// Where the centre of the foot is, and what it stands on there.
struct Stance {
    Vec3 foot{0};
    std::optional<Ground> ground{};
    bool wedged = false;
};

// All that a step changes.
struct Character {
    Stance stance;
    Vec3 velocity{0};
    Momentum momentum{};
};

// What the platforms did in one step, in m/s.
struct Ride {
    Vec3 carried{0};
    Vec3 pushed{0};
    bool crushed = false;
};

inline bool is_walkable(const Collider& me, Vec3 normal) {
    return normal.y >= me.ground_cosine;
}

// The shortest push that takes the capsule clear of the solid, if one no longer than `most` does.
std::optional<Vec3> push_clear(const Collider& me, Vec3 foot, double most);

// Looks for ground right under a foot that is clear of the solid.
Stance stance_at(const Collider& me, Vec3 foot);

// The two halves of a step. First the platforms move, and carry, push or crush the character.
Ride ride_platforms(const Collider& me, Stance& stance, double dt);

// Then they hold still, while it goes at its own velocity.
void walk_or_fly(const Collider& me, Character& character, const Ride& ride, double dt);

// For a capsule that has been put in the solid: a clear place above it or beside it. It looks only
// a little further with each call, and counts how far in `rings_tried`. way_out.cpp has it.
std::optional<Vec3> find_way_out(const Collider& me, Vec3 foot, Filter filter, int& rings_tried);

}  // namespace seamless::controller
