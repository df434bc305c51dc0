// Chapter 16: the same controller, in a level that finds what is near without asking every piece.

#include <fmt/format.h>

#include <algorithm>

#include "app/controller_chapter.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/size_plot.hpp"
#include "course_chapter.hpp"
#include "exercise.hpp"
#include "lessons/index/bounds_tree.hpp"
#include "lessons/instruments/landscape.hpp"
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
                         .trace_columns = crushed_columns,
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
                      "How many boxes are added round the stage.", [this] { rebuild(); }});
        controls.add({"crowd", "Crowd", Choice{&crowd_size_, crowd_counts},
                      "How many other players there are.", [this] { call_crowd(); }});
        controls.add({"index", "Use the index", Switch{&uses_index_},
                      "Without it every box is asked, and the crowd stays away.",
                      [this] { rebuild(); }});
    }

    Warnings load(const std::string& path) override {
        Warnings warnings = SpaceChapter::load(path);
        // Any other stage starts with nothing added.
        if (index.pieces().empty() && path == data_file("stages/" + about.stage)) boxes_ = 2;
        build_index();
        return warnings;
    }

    void restart() override {
        state = {.player = start_runner(World(stage.level), stage.player)};
        call_crowd();
    }

    void step(Input input) override {
        Runner& runner = state.player;
        runner.world.advance(dt);
        const Walked walked = walk_among(index, runner.actor, runner.world, stage.player, input);
        runner.moved = walked.moved;
        state.counts = walked.counts;
        follow_race(state.race, stage.route, player(), input, dt);
        ++state.steps;
        state.bounds_tests += static_cast<double>(state.counts.bounds_tests);
        crowd.step(index, stage.player, dt);
        state.crowd = crowd.bookmark();
    }

    void restore(const std::any& snapshot) override {
        ChapterOf::restore(snapshot);
        // A rewind does not undo the panel, which may have asked for another crowd since.
        if (std::ssize(state.crowd.recent->members) != crowd_wanted()) return call_crowd();
        crowd.rewind_to(state.crowd, index, stage.player, dt);
    }

    void readouts() override {
        read_out_counts();
        if (crowd_wanted() > 0) {
            readout("The crowd's step", fmt::format("{:.2f} ms", crowd.milliseconds_per_step()));
        } else if (crowd_size_ > 0) {
            readout("The crowd", "needs the index", palette::orange);
        }
        size_plot_.show(std::max<std::size_t>(index.pieces().size(), 10'000));
    }

private:
    void build_index() {
        index = {};                      // there is no need to hold two million boxes at once
        const World world(stage.level);  // whose pieces differ from the stage's in the last digit
        Level level(make_landscape(stage.level.bounds(), std::stoul(box_counts.at(boxes_)),
                                   world.level().pieces()));
        index = PieceIndex(std::move(level), uses_index_ ? Search::Tree : Search::EveryBox, parts_);
    }

    void rebuild() {
        build_index();
        call_crowd();
    }

    // Without the index, one step of a large crowd in a large world would take a minute or more.
    int crowd_wanted() const { return uses_index_ ? std::stoi(crowd_counts.at(crowd_size_)) : 0; }

    void call_crowd() {
        crowd.replace(
            gather_crowd(crowd_wanted(), state.player.world, player().centre, stage.player));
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
