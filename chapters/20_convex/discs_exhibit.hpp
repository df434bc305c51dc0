#pragma once

// Two discs that meet, and part by chapter 3's rule or by an impulse.

#include "exhibit.hpp"
#include "lessons/part.hpp"
#include "seamless/shapes/bounce.hpp"

namespace seamless {

class DiscsExhibit : public Exhibit {
public:
    void step(State& state, double dt) const override;
    double gap(const State& state) const override;
    std::string summary(const State& state) const override;
    bool drag(State& state, const Viewport& viewport) override;
    void draw(const State& state, const std::vector<const State*>& trail, const Viewport& viewport,
              const ViewSettings& view) const override;
    void readouts(const State& state) const override;

    Shot start() const { return new_shot(aim, blue_mass); }

    static constexpr double widest_aim = 110;

    Part<bounce_impulse> impulse;
    bool by_impulse = true;
    double aim = 60;
    double blue_mass = 1;
    double restitution = 1;
};

}  // namespace seamless
