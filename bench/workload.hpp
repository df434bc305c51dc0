#pragma once

#include "engine.hpp"

// What every engine is asked to do in a level. It is drawn at random, from a fixed seed.

namespace seamless::bench {

// A person, who climbs stairs and jumps 0.9 m.
inline constexpr PlayerSettings walker{.radius = 0.3,
                                       .max_speed = 5,
                                       .jump_speed = 6,
                                       .gravity = 20,
                                       .step_height = 0.25,
                                       .height = 1.8};

class Workload {
public:
    // Finds `places` to stand. Throws if the level has too few.
    Workload(const Solid& solid, std::size_t places);

    PlayerSettings walker_at(std::size_t place) const;
    std::size_t places() const { return roomy_.size(); }

    // Walkers that have been put where they do not fit. A level may have no such place.
    const std::vector<PlayerSettings>& cramped() const { return cramped_; }

    // Each walker turns every 1.5 s and jumps every 4 s, and at different times from the others.
    Input input(std::size_t player, int frame) const;

    // From a walker's chest, and roughly level.
    Vec3 eye(std::size_t place) const { return roomy_[place] + up; }
    Vec3 aim(std::size_t place) const { return aims_[place]; }

    bool has_fallen_out(Vec3 position) const { return !(position.y > lowest_ - 1); }

private:
    std::vector<Vec3> roomy_;
    std::vector<PlayerSettings> cramped_;
    std::vector<Vec3> aims_;
    std::vector<Input> headings_;
    double lowest_ = 0;
};

}  // namespace seamless::bench
