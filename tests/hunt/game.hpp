#pragma once

#include <functional>

#include "seamless/character/actor.hpp"
#include "support/course.hpp"

namespace seamless {

// One move of the controller that is being hunted.
using Stepper = std::function<void(Actor&, const World&, const PlayerSettings&, Input)>;

// The book's rules, and move_character.
void walk_actor(Actor& actor, const World& world, const PlayerSettings& settings, Input input);

// A course being played as a game would play it. A copy carries on from the same moment.
class Game {
public:
    // Both must outlive it.
    Game(const Course& course, const Stepper& controller);

    void step(Input input);

    // Takes the other actors away.
    void dismiss_companions();

    Mover mover() const { return mover_of(actor, world); }

    World world;
    Actor actor;
    std::vector<Actor> companions;
    std::vector<PieceId> ids;  // for each of the course's boxes; none until it is added

private:
    void apply(const Change& change, const Piece& at_rest, const Box& next_frame, PieceId& id);

    const Course* course_;
    const Stepper* controller_;
    std::vector<Piece> at_rest_;
};

Path play_game(const Course& course, const Stepper& controller);

}  // namespace seamless
