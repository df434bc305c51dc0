#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/tread.hpp"

namespace seamless::lessons {

// The tread that a bump leads onto, for a walker who has this wish and has met these walls.
// Nothing means that the contact is another wall.
std::optional<Tread> step_up(Walker& walker, const Tread& from, const SolidContact& contact,
                             Vec3 wish, const Planes& walls);

// The fraction of `motion`, along the tread's support, after which the sphere should level off.
double share_of_roll(const Sphere& sphere, const Tread& tread, Vec3 motion);

// Lowers a walker that has bumped its head, and returns the tread that it is then on. Nothing, if
// the contact is not overhead or the walker is on the ground already.
std::optional<Tread> duck(Walker& walker, const Tread& tread, const SolidContact& contact);

}  // namespace seamless::lessons
