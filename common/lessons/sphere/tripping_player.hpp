#pragma once

#include <functional>
#include <vector>

#include "lessons/sphere/behaviours.hpp"
#include "lessons/sphere/player_state.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// A contact, and the piece that made it.
struct Touch {
    Contact contact;
    const Piece* piece = nullptr;
};

using Touches = std::vector<Touch>;

// One Touch for each piece that the sphere meets, in the level's order.
Touches collect_touches(const Level& level, const Sphere& sphere);

// [player]
struct Player {
    Body body;
    PlayerState state = PlayerState::Default;
    bool grounded = false;  // the last step ended on something flat enough to jump from
};
// [/player]

// The behaviours that a state chooses to run.
struct Behaviours {
    bool may_jump = false;
    bool falls = false;
};

// The body pushed out along the contact's normal, less any velocity into the surface.
Body respond(Body body, const Contact& contact);

// The state after a step in which the player did or did not jump, and touch anything.
PlayerState next_state(PlayerState state, bool jumped, bool touched);

// The functions that a step is made of. Left alone, they are the book's.
struct PlayerParts {
    std::function<Body(Body, const Contact&)> respond = seamless::respond;
    std::function<PlayerState(PlayerState, bool, bool)> next_state = seamless::next_state;
};

// The phases of a step, which chapter 10 puts together differently.
Behaviours behaviours_of(PlayerState state);
// Returns whether the player jumped.
bool run_behaviours(Player& player, Behaviours behaviours, const PlayerSettings& settings,
                    Input input, double dt);
Touches move_and_collect(Body& body, const Level& level, double radius, double dt);
bool is_on_ground(const Touches& touches);

// Advances the player by dt seconds, and returns what it touched.
Touches step_player(Player& player, const Level& level, const PlayerSettings& settings, Input input,
                    double dt, const PlayerParts& parts = {});

}  // namespace seamless::lessons
