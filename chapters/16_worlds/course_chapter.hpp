#pragma once

#include <string>
#include <vector>

#include "app/space_chapter.hpp"
#include "lessons/index/searched_level.hpp"
#include "lessons/swept/step_report.hpp"
#include "rewindable_crowd.hpp"
#include "seamless/walking/race.hpp"

struct CourseState {
    seamless::Mover mover{};
    seamless::Race race{};
    CrowdBookmark crowd{};
    seamless::StepReport report{};  // of the latest step
    int steps = 0;
    double bounds_tests = 0;  // in all those steps
};

// The half of the program that shows and reports. main.cpp builds the level and takes the steps.
class CourseChapter : public seamless::ChapterOf<CourseState, seamless::SpaceChapter> {
public:
    explicit CourseChapter(seamless::About facts);

    void trace(seamless::Trace& trace) const override;
    std::vector<double> measure() const override;
    std::string summary() const override;
    void draw(const seamless::Viewport& viewport) override;

protected:
    seamless::Sphere player() const { return {state.mover.body.position, stage.player.radius}; }

    // For the panel: how many boxes there are, and how many tests the latest step made.
    void read_out_counts() const;

    seamless::SearchedLevel level;  // the stage's pieces, then the hills
    RewindableCrowd crowd;

private:
    int row_ = 0;
    bool shows_map_ = false;
    std::size_t boxes_drawn_ = 0;
};
