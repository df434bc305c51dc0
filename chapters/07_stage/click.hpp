#pragma once

#include <optional>
#include <utility>

#include "draw/viewport.hpp"

namespace seamless {

// Tells a click, which picks a piece, from a drag, which orbits the camera.
class ClickDetector {
public:
    // Call it on every frame. True when the button comes up close to where it went down.
    bool clicked(const Pointer& pointer) {
        constexpr double most_wobble = 4;  // window pixels
        if (pointer.pressed) pressed_at_ = pointer.position;
        if (pressed_at_ && distance(*pressed_at_, pointer.position) > most_wobble) {
            pressed_at_.reset();
        }
        return !pointer.held && std::exchange(pressed_at_, std::nullopt).has_value();
    }

private:
    std::optional<Vec2> pressed_at_;
};

}  // namespace seamless
