#pragma once

#include <array>
#include <set>

#include "app/game_input.hpp"
#include "desktop/sfml_window.hpp"
#include "seamless/shapes/vector.hpp"
#include "sim/script.hpp"

namespace seamless {

// The keyboard, the gamepad and the mouse's buttons. It works from the window's events alone, so
// that it hears nothing meant for another window.
class LiveInput {
public:
    explicit LiveInput(Buttons buttons = Buttons::Jump) : buttons_(buttons) {}

    void handle(const sf::Event& event);

    // Whether the reader is asking for anything.
    bool is_active() const;

    // The input for one step: x is right and z is up the screen. A tap between two steps still
    // counts for one.
    Input take();

    Vec2 right_stick() const;

    // What is held at this moment.
    Hands hands() const;

private:
    Input current() const;
    double stick(sf::Joystick::Axis axis) const;

    Buttons buttons_;
    std::set<unsigned> pad_buttons_;
    std::set<sf::Mouse::Button> mouse_buttons_;
    std::set<sf::Keyboard::Scancode> held_;
    std::set<sf::Keyboard::Scancode> tapped_;
    std::array<double, sf::Joystick::AxisCount> axes_{};
    bool jump_ = false;
    bool focused_ = true;
};

}  // namespace seamless
