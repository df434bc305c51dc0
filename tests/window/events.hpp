#pragma once

#include "desktop/sfml_window.hpp"

namespace seamless {

inline sf::Event event_of(sf::Event::EventType type) {
    sf::Event event{};
    event.type = type;
    return event;
}

// A key has a place on the keyboard, and a meaning that depends on the layout.
inline sf::Event key(sf::Event::EventType type, sf::Keyboard::Scancode place,
                     sf::Keyboard::Key meaning = sf::Keyboard::Unknown) {
    sf::Event event = event_of(type);
    event.key = {meaning, place, false, false, false, false};
    return event;
}

inline sf::Event stick(sf::Joystick::Axis axis, float position) {
    sf::Event event = event_of(sf::Event::JoystickMoved);
    event.joystickMove = {0, axis, position};
    return event;
}

}  // namespace seamless
