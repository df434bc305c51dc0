// Chapter 16: chapter 15's controller, in a level that can find what is near without asking it all.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/size_plot.hpp"
#include "app/space_chapter.hpp"
#include "app/walker_view.hpp"
#include "exercise.hpp"
#include "motion/platforms.hpp"
#include "sim/data_folder.hpp"
#include "world/index_parts.hpp"
#include "world/landscape.hpp"
#include "world_view.hpp"

using namespace seamless;

namespace {

const std::vector<std::string> box_counts{"0", "1000", "10000", "100000", "1000000"};
const std::vector<std::string> crowd_counts{"0", "100", "1000", "10000"};

struct WorldsState {
    Mover mover{};
    Race race{};
    StepReport report{};  // of the latest step
    int steps = 0;
    double bounds_tests = 0;  // in all those steps

    // Ten seconds of a large crowd would take 400 MB. So twenty states share one copy, and a
    // rewind steps on from that.
    std::shared_ptr<const Crowd> recent_crowd{};
    int crowd_steps = 0;
};

class WorldsChapter : public ChapterOf<WorldsState, SpaceChapter> {
public:
    WorldsChapter()
        : ChapterOf({.title = "16. Worlds",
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
        view_controls.add({"row", "Show tree row", WholeSlider{&row_, 0, 6},
                           "Outline the nearby nodes in this row of the index; 0 for none."});
        camera.distance = 13;
        camera.pitch = 22;
    }

    Warnings load(const std::string& path) override {
        Warnings warnings = SpaceChapter::load(path);
        // Any other stage starts with nothing added, so that it plays just as in chapter 15.
        if (level_.pieces().empty() && path == data_file("stages/" + about.stage)) boxes_ = 2;
        build_level();
        return warnings;
    }

    void restart() override {
        state = {.mover = {{stage.player.start}}};
        call_crowd();
    }

    void step(Input input) override {
        state.report = step_platforms(state.mover, level_, stage.player, input, dt);
        follow_race(state.race, stage.route, player(), input, dt);
        ++state.steps;
        state.bounds_tests += state.report.bounds_tests;

        const auto start = std::chrono::steady_clock::now();
        step_crowd(crowd_, level_, stage.player, dt);
        crowd_time_ += 0.1 * (std::chrono::steady_clock::now() - start - crowd_time_);
        state.crowd_steps = crowd_.steps;
        if (crowd_.steps % 20 == 0) state.recent_crowd = std::make_shared<Crowd>(crowd_);
    }

    void restore(const std::any& snapshot) override {
        ChapterOf::restore(snapshot);
        crowd_ = uses_index_ ? *state.recent_crowd : Crowd{};
        while (crowd_.steps < state.crowd_steps) step_crowd(crowd_, level_, stage.player, dt);
    }

    void trace(Trace& trace) const override { trace_rider(trace, state.mover); }

    std::vector<double> measure() const override {
        return {1.0 * state.report.bounds_tests, 1.0 * state.report.box_tests};
    }

    std::string summary() const override {
        const std::string race = stage.route.goal ? race_in_words(state.race, stage.route)
                                                  : footing_in_words(state.mover);
        return fmt::format("at {}, {}; {:.1f} bounds tests a step among {} boxes",
                           in_words(player().centre), race,
                           state.bounds_tests / std::max(state.steps, 1), level_.pieces().size());
    }

    void draw(const Viewport& viewport) override {
        follow_with_camera(viewport, player().centre);
        const Sight sight = look_at(level_, stage.level.pieces().size(), camera, state.mover.time);
        boxes_drawn_ = sight.pieces.size();

        Scene scene(viewport, camera);
        draw_sight(scene, sight, player());
        draw_crowd(scene, crowd_, stage.player.radius, camera);
        draw_player(scene, player().centre, sight.pieces,
                    state.mover.crushed ? palette::text : palette::orange);
        if (state.race.finished && stage.route.goal) {
            draw_confetti(scene, *stage.route.goal, state.mover.time);
        }
        if (row_ > 0) {
            draw_tree_row(scene, level_.tree(), row_, player());
        } else {
            draw_route(scene, stage.route, state.race);
        }
        draw_in_the_way(scene, sight, player());
        for (const WorldsState* past : earlier(view.trail ? 30 : 0, 4)) {
            scene.ring({past->mover.body.position, stage.player.radius}, palette::orange);
        }
        for (const Contact& contact : state.report.used) draw_contact(scene, contact);
        if (stage.route.goal && view.panel) {
            scene.pen.label({viewport.size.x / 2, 100 * viewport.ui_scale},
                            race_in_words(state.race, stage.route),
                            state.race.finished ? palette::green : palette::text);
        }
    }

    void readouts() override {
        readout("Boxes", fmt::format("{} ({} drawn)", fmt::group_digits(level_.pieces().size()),
                                     fmt::group_digits(boxes_drawn_)));
        readout("Tests this step", fmt::format("{} bounds, {} boxes", state.report.bounds_tests,
                                               state.report.box_tests));
        if (!crowd_.members.empty()) {
            readout("The crowd's step", fmt::format("{:.2f} ms", crowd_time_.count()));
        } else if (crowd_size_ > 0) {
            readout("The crowd", "needs the index", palette::orange);
        }
        size_plot_.show(std::max<std::size_t>(level_.pieces().size(), 10'000));
    }

private:
    Sphere player() const { return {state.mover.body.position, stage.player.radius}; }

    void build_level() {
        level_ = {};  // there is no need to hold two million boxes at once
        std::vector<Piece> pieces =
            make_landscape(stage.level.bounds(), std::stoul(box_counts.at(boxes_)));
        pieces.insert(pieces.begin(), stage.level.pieces().begin(), stage.level.pieces().end());
        level_ = uses_index_ ? Level(std::move(pieces), parts_)
                             : Level(std::move(pieces), Search::EveryBox);
    }

    // Without the index, one step of a large crowd in a large world would take a minute or more.
    void call_crowd() {
        crowd_ =
            gather_crowd(uses_index_ ? std::stoi(crowd_counts.at(crowd_size_)) : 0, state.mover);
        state.recent_crowd = std::make_shared<Crowd>(crowd_);
        state.crowd_steps = 0;
    }

    IndexParts parts_;
    Level level_;  // the stage's pieces, then the hills
    Crowd crowd_;
    int boxes_ = 0;       // an index into box_counts
    int crowd_size_ = 0;  // and into crowd_counts
    bool uses_index_ = true;

    // For the picture and the panel only.
    int row_ = 0;
    std::size_t boxes_drawn_ = 0;
    std::chrono::duration<double, std::milli> crowd_time_{0};
    SizePlot size_plot_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<WorldsChapter>(argc, argv);
}
