// Chapter 16: chapter 15's controller, in a level that can find what is near without asking it all.

#include <fmt/format.h>

#include <algorithm>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/size_plot.hpp"
#include "app/walker_view.hpp"
#include "course_chapter.hpp"
#include "exercise.hpp"
#include "lessons/index/bounds_tree.hpp"
#include "lessons/instruments/landscape.hpp"
#include "lessons/swept/step_platforms.hpp"
#include "sim/data_folder.hpp"

using namespace seamless;

namespace {

const std::vector<std::string> box_counts{"0", "1000", "10000", "100000", "1000000"};
const std::vector<std::string> crowd_counts{"0", "100", "1000", "10000"};

class WorldsChapter : public CourseChapter {
public:
    WorldsChapter()
        : CourseChapter({.title = "16. Worlds",
                         .idea = "One test can rule out a quarter of a million boxes.",
                         .stage = "worlds.xml",
                         .demonstration = "worlds.csv",
                         .trace_columns = platform_columns,
                         .keys = std::string(player_keys) + "     R: restart",
                         .plot_title = "The player's tests, by step",
                         .plot_lines = {"bounds", "boxes"},
                         .plot_least_span = 100}) {
        parts_.enclose = exercises.pick("enclose", exercise::enclose, enclose);
        const auto axis_of = exercises.pick("longest_axis", exercise::longest_axis, longest_axis);
        // There is no fourth axis to sort by, and asking for one would crash.
        parts_.longest_axis = [axis_of](const Bounds& b) { return std::clamp(axis_of(b), 0, 2); };
        parts_.travel_bounds =
            exercises.pick("travel_bounds", exercise::travel_bounds, travel_bounds);

        controls.add({"boxes", "Boxes of hills", Choice{&boxes_, box_counts},
                      "How many boxes are added round the stage.", [this] { build_level(); }});
        controls.add({"crowd", "Crowd", Choice{&crowd_size_, crowd_counts},
                      "How many other players there are.", [this] { call_crowd(); }});
        controls.add({"index", "Use the index", Switch{&uses_index_},
                      "Without it every box is asked, and the crowd stays away.", [this] {
                          build_level();
                          call_crowd();
                      }});
    }

    Warnings load(const std::string& path) override {
        Warnings warnings = SpaceChapter::load(path);
        // Any other stage starts with nothing added, so that it plays just as in chapter 15.
        if (level.pieces().empty() && path == data_file("stages/" + about.stage)) boxes_ = 2;
        build_level();
        return warnings;
    }

    void restart() override {
        state = {.mover = {{stage.player.start}}};
        call_crowd();
    }

    void step(Input input) override {
        state.report = step_platforms(state.mover, level, stage.player, input, dt);
        follow_race(state.race, stage.route, player(), input, dt);
        ++state.steps;
        state.bounds_tests += state.report.bounds_tests;
        crowd.step(level, stage.player, dt);
        state.crowd = crowd.bookmark();
    }

    void restore(const std::any& snapshot) override {
        ChapterOf::restore(snapshot);
        // A rewind does not undo the panel, which may have asked for another crowd since.
        if (std::ssize(state.crowd.recent->members) != crowd_wanted()) return call_crowd();
        crowd.rewind_to(state.crowd, level, stage.player, dt);
    }

    void readouts() override {
        read_out_counts();
        if (crowd_wanted() > 0) {
            readout("The crowd's step", fmt::format("{:.2f} ms", crowd.milliseconds_per_step()));
        } else if (crowd_size_ > 0) {
            readout("The crowd", "needs the index", palette::orange);
        }
        size_plot_.show(std::max<std::size_t>(level.pieces().size(), 10'000));
    }

private:
    void build_level() {
        level = {};  // there is no need to hold two million boxes at once
        std::vector<Piece> pieces = make_landscape(
            stage.level.bounds(), std::stoul(box_counts.at(boxes_)), stage.level.pieces());
        level = uses_index_ ? SearchedLevel(std::move(pieces), Search::Index, parts_)
                            : SearchedLevel(std::move(pieces), Search::EveryBox);
    }

    // Without the index, one step of a large crowd in a large world would take a minute or more.
    int crowd_wanted() const { return uses_index_ ? std::stoi(crowd_counts.at(crowd_size_)) : 0; }

    void call_crowd() {
        crowd.gather(crowd_wanted(), state.mover);
        state.crowd = crowd.bookmark();
    }

    IndexParts parts_;
    int boxes_ = 0;       // an index into box_counts
    int crowd_size_ = 0;  // and into crowd_counts
    bool uses_index_ = true;
    SizePlot size_plot_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<WorldsChapter>(argc, argv);
}
