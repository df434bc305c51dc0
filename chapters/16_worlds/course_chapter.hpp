#pragma once

#include <string>
#include <vector>

#include "app/space_chapter.hpp"
#include "lessons/controller/runner.hpp"
#include "lessons/index/walk_among.hpp"
#include "rewindable_crowd.hpp"
#include "seamless/walking/race.hpp"

struct CourseState {
    seamless::Runner player{};
    seamless::Race race{};
    CrowdBookmark crowd{};
    seamless::SearchCounts counts{};  // of the latest step
    int steps = 0;
    double bounds_tests = 0;  // in all those steps
};

// The half of the program that shows and reports. main.cpp builds the index and takes the steps.
class CourseChapter : public seamless::ChapterOf<CourseState, seamless::SpaceChapter> {
public:
    explicit CourseChapter(seamless::About facts);

    void trace(seamless::Trace& trace) const override;
    std::vector<double> measure() const override;
    std::string summary() const override;
    void draw(const seamless::Viewport& viewport) override;

protected:
    seamless::Sphere player() const { return {state.player.actor.position, stage.player.radius}; }

    // For the panel: how many boxes there are, and how many tests the latest step made.
    void read_out_counts() const;

    seamless::PieceIndex index;  // the stage's pieces, then the hills
    RewindableCrowd crowd;

private:
    int row_ = 0;
    bool shows_map_ = false;
    std::size_t boxes_drawn_ = 0;
};
