#pragma once

// The parts of move_flat that are in top_down.cpp and bodies_and_sensors.cpp.

#include <vector>

#include "seamless/flat/flat_actor.hpp"

namespace seamless {

// What a move leaves behind, for its report.
struct FlatTrail {
    std::vector<Vec2> path;          // of the actor's centre, from where it began
    std::vector<FlatSurface> bumps;  // a piece may be here more than once
};

// Sets the actor's rect, velocity and `crushed`, and adds to the trail, which has been begun.
void move_top_down(FlatActor& actor, const FlatLevel& level, double time, double dt,
                   FlatTrail& trail);

// Adds up the ways out of the bodies that an actor overlaps. For a side-on actor they are level.
class BodyPush {
public:
    explicit BodyPush(const FlatActor& actor) : actor_(actor), shape_(shape_of(actor)) {}

    void add(const FlatPiece& body);

    // The shift that takes the actor out of them, or with a nudge_speed, its share for this step.
    Vec2 shift(double dt) const;

private:
    const FlatActor& actor_;
    FlatShape shape_;
    Vec2 sum_{0};
};

// That shift, for all the bodies in the level.
Vec2 push_from_bodies(const FlatActor& actor, const FlatLevel& level, double dt);

// Sets actor.sensors, and the sensors that were entered and left along the trail's path.
void sense(FlatActor& actor, const FlatLevel& level, double time, double dt, const FlatTrail& trail,
           FlatMoved& moved);

}  // namespace seamless
