#pragma once

#include <any>
#include <deque>
#include <vector>

namespace seamless {

// The simulation as it stood after one step.
struct Moment {
    int step = 0;
    std::any snapshot;
    std::vector<double> measures;
};

// The latest moments, oldest first, with no steps missing. It keeps a snapshot of every step and
// replays nothing, so that it shows what happened even if a control was changed on the way.
class History {
public:
    explicit History(std::size_t capacity) : capacity_(capacity) {}

    // Forgets this step and all after it first: going on from a rewind makes a new future.
    void add(Moment moment);

    // The step must be one that is kept.
    const Moment& at(int step) const;

    const std::deque<Moment>& moments() const { return moments_; }

private:
    std::size_t capacity_;
    std::deque<Moment> moments_;
};

}  // namespace seamless
