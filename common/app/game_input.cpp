#include "app/game_input.hpp"

#include <utility>

namespace seamless {

bool GameInput::hold(const Hands& hands) {
    // Round, because a dead zone for each axis would pull the aim towards the axes. Too small, and
    // a stick that springs back aims the other way.
    constexpr double dead_zone = 0.3;
    const bool aims = about_.aim_reach > 0 && length(hands.aim_stick) > dead_zone;
    const bool begins_to_aim = aims && stick_aim_ == Vec2{0};
    stick_aim_ = aims ? about_.aim_reach * normalize(hands.aim_stick) : Vec2{0};
    if (aims) {
        last_stick_aim_ = stick_aim_;
        aims_by_mouse_ = false;
    }

    const Bindings bindings = hands.bindings | (aims ? bit_of(Binding::AimStick) : 0);
    unsigned down = hands.touched;
    for (std::size_t button = 0; button < about_.own_buttons.size(); ++button) {
        if ((bindings & bits_of(about_.own_buttons[button])) != 0) down |= 1U << button;
    }
    const unsigned fresh = down & ~std::exchange(held_, down);
    tapped_ |= fresh;
    return begins_to_aim || fresh != 0;
}

unsigned GameInput::take_buttons() {
    // One that was let go and pressed again since the last step is up for a step, to be seen as
    // new.
    const unsigned again = tapped_ & taken_;
    taken_ = (held_ | tapped_) & ~again;
    tapped_ = again;
    return taken_;
}

Vec2 GameInput::take_stick_aim() {
    const Vec2 flicked = std::exchange(last_stick_aim_, Vec2{0});
    return stick_aim_ != Vec2{0} ? stick_aim_ : flicked;
}

}  // namespace seamless
