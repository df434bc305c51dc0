#pragma once

#include <optional>
#include <string>

#include "hunt/game.hpp"
#include "hunt/rooms.hpp"

namespace seamless {

// docs/testing.md says what each means.
enum class Fault { Inside, Through, Report, Gaining, Shaking, Hovering, Stuck, Seam, KnifeEdge };

inline constexpr const char* fault_names[]{"inside",        "through", "wrong ground",
                                           "gaining speed", "shaking", "hovering",
                                           "stuck",         "seam",    "knife edge"};

struct Finding {
    Fault fault = Fault::Inside;
    std::string detail;
};

// Plays the room, and returns the first thing that is wrong.
std::optional<Finding> find_fault(const Room& room, const Stepper& controller);

}  // namespace seamless
