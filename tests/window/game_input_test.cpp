// From a window's events to a game's own buttons and aim, and from the game to what is heard.

#include <catch2/catch_test_macros.hpp>

#include "app/showing.hpp"
#include "desktop/live_input.hpp"
#include "sim/shooter.hpp"
#include "window/events.hpp"

using namespace seamless;

namespace {

// The player is at (100, 100) in the window, and hums whenever it is drawn.
struct ShownShooter : Shooter<Chapter> {
    void draw(const Viewport& viewport) override {
        mouse_aim = viewport.pointer.position - 100.0;
        play_sound("hum.wav");
    }
    void readouts() override {}
};

struct Shown {
    void send(const sf::Event& event) {
        live.handle(event);
        showing.hold(live.hands());
    }

    void space(sf::Event::EventType type) { send(key(type, sf::Keyboard::Scan::Space)); }

    Input step() {
        showing.advance(game.dt);
        return game.inputs.back();
    }

    std::size_t sounds_of_a_frame() {
        showing.draw({});
        return showing.sounds().size();
    }

    ShownShooter game;
    Playback playback{game, {}};
    LiveInput live{game.about.buttons};
    Showing showing{game, playback, [this] { return live.take(); }, false};
};

}  // namespace

TEST_CASE_METHOD(Shown, "no press of a game's button is lost between two steps") {
    space(sf::Event::KeyPressed);
    space(sf::Event::KeyReleased);
    CHECK(step() == Input{.down = 2, .pressed = 2});  // and no jump, which this game lacks
    space(sf::Event::KeyPressed);
    CHECK(step() == Input{});
    CHECK(step() == Input{.down = 2, .pressed = 2});
    CHECK(step() == Input{.down = 2});
    send(event_of(sf::Event::LostFocus));
    CHECK(step() == Input{});
}

TEST_CASE_METHOD(Shown, "the mouse or the right stick aims, whichever moved last") {
    Viewport viewport;
    viewport.pointer.position = {130, 60};
    showing.draw(viewport);
    CHECK(step().aim == Vec2{0});
    showing.mouse_moved();
    send(stick(sf::Joystick::U, 20));  // drifting
    CHECK(step() == Input{.aim = {30, -40}});

    send(stick(sf::Joystick::U, -50));
    CHECK(step() == Input{.aim = {-80, 0}, .down = 1, .pressed = 1});
    send(stick(sf::Joystick::V, 10));
    CHECK(step().aim.y > 15);  // so slight a lean would be inside one axis's dead zone
    send(stick(sf::Joystick::U, 0));
    CHECK(step() == Input{});
    showing.mouse_moved();
    CHECK(step().aim == Vec2{30, -40});
}

TEST_CASE_METHOD(Shown, "a trigger holds a button while it is pulled") {
    send(stick(sf::Joystick::R, 90));
    CHECK(step().is_down(0));
    send(stick(sf::Joystick::R, -100));
    CHECK(!step().is_down(0));
}

TEST_CASE_METHOD(Shown, "a game is silent while it is rewound or muted") {
    send(event_of(sf::Event::MouseButtonPressed));
    step();
    step();
    CHECK(sounds_of_a_frame() == 2);
    showing.step_back();
    CHECK(sounds_of_a_frame() == 0);
    showing.step_forward();
    CHECK(sounds_of_a_frame() == 1);

    playback.paused = false;
    game.view_controls.set("sound=false");
    step();
    CHECK(sounds_of_a_frame() == 0);
}
