// Chapter 12: the same input on a solid and on its cut-up twin, side by side.

#include <fmt/format.h>

#include <algorithm>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/space_chapter.hpp"
#include "exercise.hpp"
#include "lessons/swept/push_in_turn.hpp"
#include "push_map.hpp"
#include "twin_view.hpp"
#include "twins.hpp"

using namespace seamless;

namespace {

class SeamlessChapter : public ChapterOf<Trial, SpaceChapter> {
public:
    SeamlessChapter()
        : ChapterOf({.title = "12. Seamless",
                     .idea = "Believe only the deepest contact, then ask again.",
                     .stage = "seamless.xml",
                     .demonstration = "seamless.csv",
                     .trace_columns = space_columns,
                     .keys = player_keys,
                     .plot_title = "Distance between twins (mm), by step",
                     .plot_lines = {"player", "ghost"},
                     .plot_least_span = 1}) {
        const auto with_solver = exercises.pick("push_clear", exercise::push_clear, push_clear);
        parts_.push_clear = [this, with_solver](Nearby& nearby, const Sphere& sphere) {
            if (method() == Method::Solver) return with_solver(nearby, sphere);
            return std::optional{push_in_turn(nearby, sphere, method() == Method::Once ? 1 : 8)};
        };
        parts_.count_substeps =
            exercises.pick("count_substeps", exercise::count_substeps, count_substeps);
        parts_.without_launch =
            exercises.pick("without_launch", exercise::without_launch, without_launch);

        const auto again = [this] { restart(); };
        const auto next_cut = [this] {
            ++seed_;
            restart();
        };
        controls.add({"player", "Player of chapter", Choice{&rule_, rule_names},
                      "Whose step moves the orange sphere.", again, true});
        controls.add({"cut_again", "Cut it again", Button{}, "Makes new cuts, from the next seed.",
                      next_cut, true});
        controls.add({"seed", "", WholeSlider{&seed_, 1, 1'000'000}, "Chooses the cuts.", again});
        controls.add({"halvings", "Halvings", WholeSlider{&halvings_, 0, 8},
                      "How many times over each piece is cut in two.", again, true});
        controls.add({"push", "Push out", Choice{&method_, {"once", "repeated", "solver"}},
                      "Out of one contact, out of up to eight in turn, or with push_clear.", again,
                      true});
        add_player_controls();
        view_controls.add({"map", "Show the map of pushes", Switch{&show_map_},
                           "Planes and a wish to drag, in place of the twins."});
        view_controls.add({"ghost", "Show chapter 9's player as a ghost", Switch{&show_ghost_},
                           "It gets the same input, and is drawn in pink."});
        view_controls.add(
            {"aim_z", "", Slider{&aim_.z, -50, 50},
             "The camera looks at a point this many metres along z from the player."});
        view_controls.add({"cover", "", Switch{&is_cover_},
                           "Name the players for someone who has not read the chapters."});
        plot_colours = {palette::orange, palette::pink};
        view.trail = true;
        camera = {.yaw = 7, .pitch = 18, .distance = 5.6};
    }

    void restart() override {
        levels_ = make_twin_levels(stage.level, seed_, halvings_);
        state = {start_twins(stage.player.start), start_twins(stage.player.start)};
        // A change of method restarts too, and that is for comparing them on the same planes.
        if (method() == method_on_map_) map_ = {};
    }

    std::string reminder_of_keys() const override {
        return show_map_ ? "Drag a dot or a ring" : about.keys;
    }

    void step(Input input) override {
        step_twins(state.players, rule(), levels_, stage.player, input, dt, parts_);
        step_twins(state.ghosts, Rule::Chapter9, levels_, stage.player, input, dt, parts_);
        const Sphere player{state.players.on_whole.position(), stage.player.radius};
        state.deepest = std::max(state.deepest, depth_in(levels_.whole, player));
    }

    void trace(Trace& trace) const override {
        const Mover& mover = state.players.on_whole.mover;
        trace_body(trace, mover.body, mover.grounded);
    }

    std::vector<double> measure() const override {
        return {1000 * state.players.apart(), has_ghost() ? 1000 * state.ghosts.apart() : NAN};
    }

    std::string summary() const override {
        return fmt::format(
            "at {}, seam deviation {:.3g} mm over {} pieces, left in a wall by {:.1f} mm",
            in_words(state.players.on_whole.position()), 1000 * state.players.deviation,
            levels_.cut.pieces().size(), 1000 * state.deepest);
    }

    void draw(const Viewport& viewport) override {
        if (show_map_) {
            map_.drag(viewport);
            dragged = map_.is_held();  // or the demonstration would repeat, and reset the map
            method_on_map_ = method();
            map_.solve(parts_.push_clear, method());
            return map_.draw(viewport);
        }
        follow_with_camera(viewport, state.players.on_whole.position() + aim_);
        for (const Half half : {Half::Whole, Half::Cut}) {
            draw_half(below_key(half_of(viewport, half)), half);
            draw_key(half_of(viewport, half), half);
        }
    }

    void readouts() override {
        if (show_map_) return map_.readouts();
        heading(fmt::format("Seam deviation, with seed {}", seed_));
        readout("The player", in_millimetres(state.players.deviation), palette::orange);
        if (has_ghost())
            readout("The ghost", in_millimetres(state.ghosts.deviation), palette::pink);

        const Runner& runner = state.players.on_cut;
        readout("Speed, on the cut", fmt::format("{:.1f} m/s", length(runner.mover.body.velocity)));
        readout("Left in a wall, at worst", fmt::format("{:.1f} mm", 1000 * state.deepest));
        if (rule() == Rule::Chapter10) remark("Every box is tagged, and is_obstacle is on.");
        if (rule() != Rule::Chapter12) return;
        readout("Contacts, on the cut",
                fmt::format("{} believed, {} ignored", runner.report.used.size(),
                            runner.report.discarded.size()));
    }

private:
    Rule rule() const { return static_cast<Rule>(rule_); }
    Method method() const { return static_cast<Method>(method_); }
    bool has_ghost() const { return show_ghost_ && rule() != Rule::Chapter9; }

    std::string name_of(Rule whose) const {
        if (is_cover_)
            return whose == Rule::Chapter12 ? "this book's player" : "an ordinary player";
        return "chapter " + rule_names.at(static_cast<std::size_t>(whose));
    }

    void draw_half(const Viewport& viewport, Half half) const {
        const std::vector<Piece>& pieces = levels_.of(half).pieces();
        const Runner& runner = state.players.on(half);
        const double radius = stage.player.radius;

        Scene scene(viewport, raised(camera));
        draw_solid(scene, pieces, half);
        draw_player(scene, runner.position(), pieces);
        if (view.trail) draw_trails(scene, earlier(90), half, radius, has_ghost());
        if (has_ghost()) {
            const Sphere ghost{state.ghosts.on(half).position(), radius};
            if (distance(ghost.centre, runner.position()) > radius) scene.shadow(ghost, pieces);
            draw_ghost(scene, ghost);
        }
        for (const Contact& lost : runner.report.discarded) {
            draw_contact(scene, lost, palette::muted);
        }
        for (const Contact& used : runner.report.used) draw_contact(scene, used);
    }

    void draw_key(const Viewport& viewport, Half half) const {
        draw_title(viewport, half, levels_.of(half).pieces().size());
        draw_key_line(viewport, half, 0, state.players, name_of(rule()), palette::orange);
        if (!has_ghost()) return;
        draw_key_line(viewport, half, 1, state.ghosts, name_of(Rule::Chapter9), palette::pink);
    }

    SeamlessParts parts_;
    TwinLevels levels_;
    PushMap map_;
    Method method_on_map_ = Method::Solver;
    int rule_ = static_cast<int>(Rule::Chapter12);
    int method_ = static_cast<int>(Method::Solver);
    int seed_ = 339;  // a cut on which chapter 9's catches are easy to see
    int halvings_ = 6;
    bool show_ghost_ = true;
    bool show_map_ = false;
    bool is_cover_ = false;
    Vec3 aim_{0};  // from the player to where the camera looks
};

}  // namespace

int main(int argc, char** argv) {
    return run<SeamlessChapter>(argc, argv);
}
