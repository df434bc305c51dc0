#include "app/live_input.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace seamless;

namespace {

sf::Event event_of(sf::Event::EventType type) {
    sf::Event event{};
    event.type = type;
    return event;
}

sf::Event key(sf::Event::EventType type, sf::Keyboard::Scancode scancode) {
    sf::Event event = event_of(type);
    event.key.scancode = scancode;
    return event;
}

sf::Event stick(sf::Joystick::Axis axis, float position) {
    sf::Event event = event_of(sf::Event::JoystickMoved);
    event.joystickMove = {0, axis, position};
    return event;
}

}  // namespace

TEST_CASE("a tap between two steps counts for one, and a held space bar jumps once") {
    LiveInput live;
    live.handle(key(sf::Event::KeyPressed, sf::Keyboard::Scan::Left));
    live.handle(key(sf::Event::KeyReleased, sf::Keyboard::Scan::Left));
    live.handle(key(sf::Event::KeyPressed, sf::Keyboard::Scan::Space));
    CHECK(live.take() == Input{-1, 0, true});
    live.handle(key(sf::Event::KeyPressed, sf::Keyboard::Scan::Space));  // the key repeating
    CHECK(live.take() == Input{});
}

TEST_CASE("a gamepad moves and jumps, but not by drifting, once unplugged or without focus") {
    LiveInput live;
    live.handle(stick(sf::Joystick::X, 10));
    CHECK(!live.is_active());
    live.handle(stick(sf::Joystick::Y, -100));
    live.handle(event_of(sf::Event::JoystickButtonPressed));
    CHECK(live.take() == Input{0, 1, true});

    SECTION("unplugged") {
        live.handle(event_of(sf::Event::JoystickDisconnected));
    }
    SECTION("without focus") {
        live.handle(event_of(sf::Event::LostFocus));
        live.handle(stick(sf::Joystick::X, 100));
    }
    CHECK(!live.is_active());
}
