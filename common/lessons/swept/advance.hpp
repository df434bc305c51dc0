#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/first_hit.hpp"
#include "lessons/swept/plane.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [sweep_skin]
// A sweep uses a sphere that is smaller by this fraction, so that it glides over the floor that
// the real one rests on. Too low, and rounding lets it graze the buried edges in that floor. Too
// high, and a player who presses lightly on a wall is not always stopped by it.
inline constexpr double sweep_skin = 1e-7;
// [/sweep_skin]

// The most surfaces that one move may meet; the rest of the move is dropped. Too low, and a fast
// player is slowed by a curved wall of many pieces. Too high only costs time in a tight spot.
inline constexpr int most_slides = 8;

struct Bump {
    double fraction = 0;  // of the motion, made before the hit
    SolidContact contact;
};

// Moves the sphere by `motion`, or until it touches something in its way.
std::optional<Bump> sweep_to_contact(Nearby& nearby, Sphere& sphere, Vec3 motion,
                                     const Part<time_to_reach>& solve = {});

// Pushes the sphere clear. If there is no room, it goes back to `last_clear`.
void back_off(Nearby& nearby, Sphere& sphere, Vec3 last_clear);

// Both: moves the sphere as far as it can go, and leaves it clear of the solid.
std::optional<Bump> advance_sphere(Nearby& nearby, Sphere& sphere, Vec3 motion,
                                   const Part<time_to_reach>& solve = {});

}  // namespace seamless::lessons
