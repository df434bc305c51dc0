#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace seamless {

// What can hold a game's button down. Letters are places on a US keyboard, and a gamepad's buttons
// have an Xbox pad's names. web/live/bindings.ts lists them in the same order.
enum class Binding {
    Space,
    Shift,
    Enter,
    Q,
    E,
    F,
    Z,
    X,
    C,
    Digit1,
    Digit2,
    Digit3,
    Digit4,
    MouseLeft,
    MouseRight,
    PadA,
    PadB,
    PadX,
    PadY,
    PadLeftBumper,
    PadRightBumper,
    PadLeftTrigger,
    PadRightTrigger,
    AimStick,  // a gamepad's or a thumb's, whenever it aims
};

// A set of them, with a bit for each.
using Bindings = std::uint32_t;

constexpr Bindings bit_of(Binding binding) {
    return Bindings{1} << static_cast<int>(binding);
}

// One of a game's own buttons. A touch screen shows it, unless it is bound to the AimStick.
struct GameButton {
    std::string name;  // its column in an input script, such as "fire"
    std::vector<Binding> bindings;
};

inline Bindings bits_of(const GameButton& button) {
    Bindings bits = 0;
    for (const Binding binding : button.bindings) bits |= bit_of(binding);
    return bits;
}

}  // namespace seamless
