#pragma once

// What the player is pressing against, as the warm-up is_kerb judges it. It is only for showing.

#include <functional>
#include <optional>
#include <string>

#include "draw/scene.hpp"
#include "lessons/controller/runner.hpp"
#include "lessons/warm_ups/probe.hpp"

struct Obstacle {
    seamless::Surface contact;
    double height = 0;                           // of the contact, above the player's sole
    double top = 0;                              // where the probe is dropped from
    std::optional<seamless::Surface> landing{};  // of the probe
    bool is_step = false;
};

using StepTest = std::function<bool(seamless::Vec3 point, double top, const seamless::PeaDropper&,
                                    const seamless::GroundTest&)>;

// Leans a little the way that the input points, and drops the probe on anything steep there.
std::optional<Obstacle> find_obstacle(const seamless::Runner& runner, seamless::Input input,
                                      const StepTest& is_step,
                                      const seamless::GroundTest& is_ground);

// The probe, enlarged to suit a player of this radius, with its fall and what it found.
void draw_probe(seamless::Scene& scene, const Obstacle& obstacle, double radius);

// "a step, 0.25 m up"
std::string obstacle_in_words(const Obstacle& obstacle);
