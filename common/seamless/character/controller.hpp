#pragma once

// All that a controller needs: the level's questions, and the player.

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "seamless/world/surface.hpp"

namespace seamless {

// The level, as a controller may question it.
class Solid {
public:
    // [each_piece_near]
    // The nearest point of each piece that is within `reach` of a point, in the level's order.
    virtual std::vector<Nearest> each_piece_near(Vec3 point, double reach) = 0;
    // [/each_piece_near]

    // [nearest]
    // The nearest point of the whole solid, if that is within `reach` of a point. With a `spine`,
    // it measures from the segment that rises that far from the point.
    virtual Nearest nearest(Vec3 point, double reach, double spine = 0) = 0;
    // [/nearest]

    // [platform_questions]
    // Poses the platforms as they are this far through the step, from 0 to 1.
    virtual void set_progress(double share) = 0;

    // How far a point that is fixed to a piece goes, between two shares of the step.
    virtual Vec3 travel(PieceId piece, Vec3 point, double from, double to) const = 0;

    // The furthest that any platform which can get within `reach` of the player goes in this step.
    virtual double longest_travel(Vec3 foot, double reach) = 0;

    // If this is false, nothing near the player moves.
    virtual bool has_platforms() const = 0;
    // [/platform_questions]

    // The controller adds to these, for the game to read. Each step begins them afresh.
    std::vector<Surface> bumps;  // all that was in its way
    std::vector<Vec3> path;      // its foot, after each stride

protected:
    ~Solid() = default;
};

// [ride]
// What the platforms did in this step.
struct Ride {
    Vec3 carried{0};  // m/s
    Vec3 pushed{0};   // m/s
    bool crushed = false;
};
// [/ride]

// [character_body]
// Where the player is, and what it stands on there.
struct Stance {
    Vec3 foot{0};  // the centre of the sphere, or of a capsule's lower end
    std::optional<Ground> ground{};
    bool wedged = false;  // the ground is a groove between steep faces
};

// All that a step changes.
struct CharacterBody {
    Stance stance;
    Vec3 velocity{0};  // what the game asks for, and afterwards what is left of it
    Momentum momentum{};
    Ride ride{};
};
// [/character_body]

// [collider]
// The player's shape and limits, and the level that it is in.
struct Collider {
    Solid& solid;
    double radius;
    double spine;          // from the centre of the foot to that of the head; 0 for a sphere
    double step_height;    // of the highest step that it walks up
    double ground_cosine;  // the y of the normal of the steepest slope that it stands on
    const Stance* came_from = nullptr;  // during a stride on the ground, to measure steps from
};
// [/collider]

}  // namespace seamless
