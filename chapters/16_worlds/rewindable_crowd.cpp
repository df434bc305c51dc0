#include "rewindable_crowd.hpp"

using namespace seamless;

void RewindableCrowd::gather(int count, const Mover& player) {
    crowd_ = gather_crowd(count, player);
    recent_ = std::make_shared<Crowd>(crowd_);
}

void RewindableCrowd::step(const SearchedLevel& level, const PlayerSettings& settings, double dt) {
    const auto start = std::chrono::steady_clock::now();
    step_crowd(crowd_, level, settings, dt);
    step_time_ += 0.1 * (std::chrono::steady_clock::now() - start - step_time_);
    if (crowd_.steps % 20 == 0) recent_ = std::make_shared<Crowd>(crowd_);
}

void RewindableCrowd::rewind_to(const CrowdBookmark& bookmark, const SearchedLevel& level,
                                const PlayerSettings& settings, double dt) {
    recent_ = bookmark.recent;
    crowd_ = *recent_;
    while (crowd_.steps < bookmark.steps) step_crowd(crowd_, level, settings, dt);
}
