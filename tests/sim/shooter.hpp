#pragma once

#include "sim/simulation.hpp"

namespace seamless {

inline About shooter_facts() {
    return {
        .title = "",
        .idea = "",
        .stage = "",
        .buttons = Buttons::None,
        .own_buttons = {{"fire", {Binding::MouseLeft, Binding::PadRightTrigger, Binding::AimStick}},
                        {"dash", {Binding::Space, Binding::PadA}}},
        .aim_reach = 80,
        .sounds = {"shot.wav", "hum.wav"}};
}

// A game that only keeps what it is given, and makes a sound while its first button is down.
template <class Base>
class Shooter : public Base {
public:
    Shooter() : Base(shooter_facts()) {}

    void restart() override {}
    void step(Input input) override {
        inputs.push_back(input);
        if (input.is_down(0)) this->play_sound("shot.wav");
    }
    std::any save() const override { return 0; }
    void restore(const std::any& /*snapshot*/) override {}
    std::vector<double> measure() const override { return {}; }
    std::string summary() const override { return ""; }

    std::vector<Input> inputs;
};

}  // namespace seamless
