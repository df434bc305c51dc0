#pragma once

// The experiment: one input, played on a solid and on the same solid cut into pieces.

#include <cstdint>
#include <string>
#include <vector>

#include "app/comparison.hpp"
#include "lessons/index/searched_level.hpp"
#include "lessons/sphere/framebox.hpp"
#include "lessons/swept/step_seamless.hpp"

namespace seamless {

// Whose step moves a Runner, in the order of the panel's list.
enum class Rule { Chapter9, Chapter10, Chapter12 };
inline const std::vector<std::string> rule_names{"9", "10", "12"};

// A player that can follow any of the three rules.
struct Runner {
    Mover mover;
    FrameBoxPlayer rider{};  // what chapters 9 and 10 keep; `mover` is then a copy, for showing
    StepReport report{};     // of the latest step

    Vec3 position() const { return mover.body.position; }
};

// The same solid twice.
struct TwinLevels {
    SearchedLevel whole;
    SearchedLevel cut;

    const SearchedLevel& of(Half half) const { return half == Half::Whole ? whole : cut; }
};

// A player on each.
struct Twins {
    Runner on_whole;
    Runner on_cut;
    double deviation = 0;  // the furthest apart that they have been, in metres

    const Runner& on(Half half) const { return half == Half::Whole ? on_whole : on_cut; }
    double apart() const { return distance(on_whole.position(), on_cut.position()); }
};

// Everything that a step changes.
struct Trial {
    Twins players;       // of the chosen chapter
    Twins ghosts;        // always chapter 9's, to compare with
    double deepest = 0;  // the furthest into the solid that a step has left the player, in metres
};

// Every piece is tagged, for chapter 10's player; the others take no notice.
TwinLevels make_twin_levels(const Level& level, std::uint64_t seed, int halvings);

// How far the sphere overlaps the solid, or 0.
double depth_in(const SearchedLevel& level, const Sphere& sphere);

Twins start_twins(Vec3 start);

void step_twins(Twins& twins, Rule rule, const TwinLevels& levels, const PlayerSettings& settings,
                Input input, double dt, const SeamlessParts& parts);

}  // namespace seamless
