#pragma once

// The experiment: one input, played on a solid and on the same solid cut into pieces.

#include <cstdint>
#include <functional>

#include "app/comparison.hpp"
#include "lessons/controller/runner.hpp"
#include "lessons/sphere/framebox.hpp"

namespace seamless {

struct Twin : Runner {
    FrameBoxPlayer glider{};  // if this is what moves, the actor is a copy of it, for showing

    Vec3 position() const { return actor.position; }
};

// The same solid twice.
struct TwinWorlds {
    World whole;
    World cut;
};

// A player on each.
struct Twins {
    Twin on_whole;
    Twin on_cut;
    double deviation = 0;  // the furthest apart that they have been, in metres

    const Twin& on(Half half) const { return half == Half::Whole ? on_whole : on_cut; }
    double apart() const { return distance(on_whole.position(), on_cut.position()); }
};

// Everything that a step changes.
struct Experiment {
    Twins players;
    Twins ghosts;
    double deepest = 0;  // the furthest into the solid that a step has left the player, in metres
    double launch = 0;   // the most upward speed that one step's contacts have given it, in m/s
    int most_substeps = 1;  // that its longest step would need
};

// Every piece keeps still, and is tagged for the FrameBox player. The others take no notice of
// tags.
TwinWorlds make_twin_worlds(const Level& level, std::uint64_t seed, int halvings);

// How far the sphere overlaps the solid, or 0.
double depth_in(const Level& level, const Sphere& sphere);

Twins start_twins(const TwinWorlds& worlds, const PlayerSettings& settings);

void step_twins(Twins& twins, const std::function<void(Twin&)>& step);

// One step of the FrameBox player.
void step_glider(Twin& twin, const PlayerSettings& settings, Input input, double dt);

}  // namespace seamless
