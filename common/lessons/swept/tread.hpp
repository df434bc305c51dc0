#pragma once

#include <optional>

#include "lessons/namespace.hpp"
#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/walker.hpp"

namespace seamless::lessons {

// [tread]
// A walkable plane to go along. On a face it is the face; on the edge of a kerb, the kerb's top.
struct Tread {
    Vec3 point{0};
    Vec3 normal = up;
    Vec3 support = normal;  // the contact's own normal, which on an edge leans out over the drop
    bool on_edge = false;
    const Piece* piece = nullptr;
};
// [/tread]

// How high the tread's plane is, directly above or below `place`.
double height_at(const Tread& tread, Vec3 place);

// The walkable face that was touched, or the walkable top of what was touched, if that top is no
// higher than `highest`. Nothing means that the contact is a wall.
std::optional<Tread> find_tread(Walker& walker, const SolidContact& contact, double highest);

// The tread of a contact that can bear the walker's weight. An edge can if it is within StepHeight
// of the walker's foot, or no higher than `climbed`, the height of an edge being climbed.
std::optional<Tread> find_footing(Walker& walker, const SolidContact& contact, double climbed);

}  // namespace seamless::lessons
