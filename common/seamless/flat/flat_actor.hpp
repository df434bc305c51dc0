#pragma once

#include <optional>
#include <vector>

#include "seamless/flat/flat_view.hpp"

namespace seamless {

// [flat_actor]
// A character in a 2D level. A copy is a saved game.
struct FlatActor {
    // The game sets these, whenever it likes.
    RealRect rect;
    Vec2 velocity{0};         // its own: a moving block carries it as well
    double slope_limit = 50;  // degrees
    double corner_reach = 0;  // how many pixels it may be nudged, to get round a corner
    bool drops = false;       // through planks
    bool keeps_to_slopes = true;

    // Each move sets these.
    bool grounded = false;
    bool on_plank = false;  // and on nothing else
    bool crushed = false;   // a moving piece left it no room, so it took the nearest way out
};
// [/flat_actor]

// Takes the actor through the step that starts at `time`, and takes out of its velocity whatever
// was stopped. The result does not depend on how the level is cut into pieces, or on their order.
// A bad argument throws std::invalid_argument and changes nothing. A dt of 0 is a pause.
void move_flat(FlatActor& actor, const FlatLevel& level, double time, double dt);

// Whether it can neither fall nor slip. Between two steep faces, that holds too.
bool is_standing(const FlatActor& actor, const FlatView& view);

// Where an actor that is touching the solid can go. Each looks for the free direction that is
// nearest to a blocked one. That lies along the solid's own surface, and so never along a seam.

// The directions, of length 1, that the rest choose from.
std::vector<Vec2> free_ways(RealRect rect, const FlatView& view);

// The most pixels that walkable ground rises or falls, for each one across.
double steepest_walk(const FlatActor& actor);

// A velocity with the same x as `wish`, along a floor or a ceiling. Nothing at a wall.
std::optional<Vec2> way_across(const FlatActor& actor, Vec2 wish, const FlatView& view);

// A velocity as fast as `speed`, down a steep face, or up one if the speed is negative.
std::optional<Vec2> way_to_slip(const FlatActor& actor, double speed, const FlatView& view);

}  // namespace seamless
