#pragma once

#include <chrono>
#include <memory>

#include "crowd.hpp"

// Where a crowd had got to. A copy for every step would take gigabytes, so thirty bookmarks share
// one, and a rewind steps on from that.
struct CrowdBookmark {
    std::shared_ptr<const Crowd> recent{};
    int steps = 0;
};

// A crowd that can go back with the scrubber, and that times its own steps.
class RewindableCrowd {
public:
    void replace(Crowd crowd);

    void step(const seamless::PieceIndex& index, const seamless::PlayerSettings& settings,
              double dt);

    void rewind_to(const CrowdBookmark& bookmark, const seamless::PieceIndex& index,
                   const seamless::PlayerSettings& settings, double dt);

    const Crowd& now() const { return crowd_; }
    CrowdBookmark bookmark() const { return {recent_, crowd_.steps}; }

    // Smoothed over about ten steps.
    double milliseconds_per_step() const { return step_time_.count(); }

private:
    Crowd crowd_;
    std::shared_ptr<const Crowd> recent_;
    std::chrono::duration<double, std::milli> step_time_{0};
};
