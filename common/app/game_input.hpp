#pragma once

#include "sim/simulation.hpp"

namespace seamless {

// What the reader's hands are doing, as far as a game's own buttons and its aim go.
struct Hands {
    Bindings bindings = 0;  // but for the AimStick, which follows from the stick itself
    Vec2 aim_stick{0};      // right and down, from -1 to 1
    unsigned touched = 0;   // the game's buttons on a touch screen, as in Input::down
};

// Turns that into each step's buttons and aim, in a window and in a page alike.
class GameInput {
public:
    explicit GameInput(const About& about) : about_(about) {}

    // Returns whether the reader has just begun to ask for something.
    bool hold(const Hands& hands);

    // Whichever was moved last aims: the mouse, or a stick.
    void mouse_moved() { aims_by_mouse_ = about_.aim_reach > 0 && stick_aim_ == Vec2{0}; }
    bool aims_by_mouse() const { return aims_by_mouse_; }

    // These two are for one step. A tap between two steps still counts for one.
    unsigned take_buttons();
    Vec2 take_stick_aim();

private:
    const About& about_;
    unsigned held_ = 0;
    unsigned tapped_ = 0;
    unsigned taken_ = 0;  // by the step before
    Vec2 stick_aim_{0};
    Vec2 last_stick_aim_{0};  // since the step before
    bool aims_by_mouse_ = false;
};

}  // namespace seamless
