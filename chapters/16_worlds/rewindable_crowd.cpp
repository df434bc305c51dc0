#include "rewindable_crowd.hpp"

#include <utility>

using namespace seamless;

void RewindableCrowd::replace(Crowd crowd) {
    crowd_ = std::move(crowd);
    recent_ = std::make_shared<Crowd>(crowd_);
}

void RewindableCrowd::step(const PieceIndex& index, const PlayerSettings& settings, double dt) {
    const auto start = std::chrono::steady_clock::now();
    step_crowd(crowd_, index, settings, dt);
    step_time_ += 0.1 * (std::chrono::steady_clock::now() - start - step_time_);
    if (crowd_.steps % 30 == 0) recent_ = std::make_shared<Crowd>(crowd_);
}

void RewindableCrowd::rewind_to(const CrowdBookmark& bookmark, const PieceIndex& index,
                                const PlayerSettings& settings, double dt) {
    recent_ = bookmark.recent;
    crowd_ = *recent_;
    while (crowd_.steps < bookmark.steps) step_crowd(crowd_, index, settings, dt);
}
