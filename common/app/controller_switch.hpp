#pragma once

#include <optional>
#include <string>

#include "seamless/character/surroundings.hpp"
#include "sim/simulation.hpp"

namespace seamless {

// Lets a chapter that only uses a controller run the reader's in place of the library's.
class ControllerSwitch {
public:
    // Adds the control `my_controller` to the chapter. `yours` is my_controller::yours.
    ControllerSwitch(Simulation& chapter, const Controller& yours);

    const Controller& chosen() const { return is_yours() ? yours_ : library_controller; }

    // With the switch on, these say whose controller is running.
    std::string added_to(const std::string& summary) const;
    void show_remark() const;

private:
    bool is_yours() const;
    const char* notice() const;

    const Exercises& exercises_;
    const Controller& yours_;
    bool is_on_ = false;
    mutable std::optional<bool> is_written_;  // the reader's code is not run until it is wanted
};

}  // namespace seamless
