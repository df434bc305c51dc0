// Chapter 13: the sphere is swept along its path, and is shown where chapter 12 would have put it.

#include <cmath>
#include <optional>

#include "app/hidden_player.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/space_chapter.hpp"
#include "both_steps.hpp"
#include "exercise.hpp"
#include "gap_view.hpp"
#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/step_seamless.hpp"

using namespace seamless;

namespace {

struct State {
    Outcome player;
    BothSteps latest{};
    std::optional<BothSteps> notable{};  // a long or a disputed step, kept to be looked at
    double notable_age = 0;              // seconds
};

class FastChapter : public ChapterOf<State, SpaceChapter> {
public:
    FastChapter()
        : ChapterOf({.title = "13. Fast",
                     .idea = "Ask when the sphere first touches, not only where.",
                     .stage = "fast.xml",
                     .demonstration = "fast.csv",
                     .trace_columns = space_columns,
                     .keys = player_keys,
                     .plot_title = "Questions put to the solid, by step",
                     .plot_lines = {"chapter 13", "chapter 12"},
                     .plot_least_span = 10}) {
        parts_.time_to_reach =
            exercises.pick("time_to_reach", exercise::time_to_reach, time_to_reach);
        parts_.distance_to_leave =
            exercises.pick("distance_to_leave", exercise::distance_to_leave, distance_to_leave);

        controls.add({"sweep", "Sweep", Switch{&sweep_}, "Untick it to play as chapter 12."});
        controls.add({"max_speed", "Top speed",
                      Slider{&stage.player.max_speed, 1, 100'000, "%.1f m/s"},
                      "The speed that full input asks for."});
        controls.add({"bury", "Bury the player", Button{}, "Moves it down by two radii.",
                      [this] { state.player.mover.body.position.y -= 2 * stage.player.radius; }});
        view_controls.add({"full_speed", "The keys ask for top speed", Switch{&full_speed_},
                           "Otherwise they ask for a walk, however high the top speed is."});
        view_controls.add({"widths", "", Switch{&shows_widths_},
                           "Measure the player, and the gap between the last two pieces."});
        plot_colours = {palette::orange, palette::pink};
        camera = {.yaw = 24, .pitch = 38, .distance = 6};
    }

    Warnings load(const std::string& path) override {
        Warnings warnings = SpaceChapter::load(path);
        level_ = SearchedLevel(stage.level.pieces());
        return warnings;
    }

    void restart() override { state = {.player = {{{stage.player.start}}}}; }

    Input steer(Input keys) const override {
        constexpr double walking_speed = 4;
        const double top_speed = stage.player.max_speed;
        const double share = full_speed_ || top_speed <= 20 ? 1 : walking_speed / top_speed;
        const Input world = clamped(SpaceChapter::steer(keys));
        return {share * world.x, share * world.z, world.jump};
    }

    void step(Input input) override {
        const Mover before = state.player.mover;
        state.latest = {before.body.position, {before}, {before}};
        auto& [from, swept, substepped] = state.latest;
        swept.report = step_fast(swept.mover, level_, stage.player, input, dt, parts_);
        substepped.report = step_seamless(substepped.mover, level_, stage.player, input, dt);
        state.player = sweep_ ? swept : substepped;
        keep_if_notable(state.latest);
    }

    void trace(Trace& trace) const override {
        trace_body(trace, state.player.mover.body, state.player.mover.grounded);
    }

    std::vector<double> measure() const override {
        return {1.0 * state.latest.swept.questions(), 1.0 * state.latest.substepped.questions()};
    }

    std::string summary() const override { return "at " + in_words(position()); }

    void draw(const Viewport& viewport) override {
        follow_with_camera(viewport, position());
        Scene scene(viewport, camera);
        for (const Piece& piece : stage.level.pieces()) {
            const bool is_upright_plate =
                piece.type == PieceType::TilingPlate && std::abs(piece.box.axes.z.y) < 0.5;
            scene.piece(piece, is_upright_plate ? palette::green : colour_of(piece));
        }
        draw_player(scene, position(), stage.level.pieces());
        ring_if_hidden(scene, {position(), stage.player.radius}, stage.level.pieces());
        if (view.trail) {
            for (const State* past : earlier(30, 2)) {
                scene.ring({past->player.end(), stage.player.radius}, faded(palette::orange, 0.6));
            }
        }
        if (shows_widths_) {
            draw_widths(scene, stage.level.pieces(), {position(), stage.player.radius});
        }
        if (state.notable) draw_both_steps(scene, *state.notable, stage.player.radius);
        for (const Contact& contact : state.player.report.used) draw_contact(scene, contact);
    }

    void readouts() override {
        heading(state.notable ? "The step in the picture" : "The latest step");
        read_out_both_steps(state.notable.value_or(state.latest));
    }

private:
    Vec3 position() const { return state.player.mover.body.position; }

    void keep_if_notable(const BothSteps& both) {
        constexpr double seconds_shown = 1.5;
        state.notable_age += dt;
        if (state.notable_age > seconds_shown) state.notable.reset();
        if (is_notable(both, stage.player.radius)) {
            state.notable = both;
            state.notable_age = 0;
        }
    }

    SearchedLevel level_;
    FastParts parts_;
    bool sweep_ = true;
    bool full_speed_ = false;
    bool shows_widths_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<FastChapter>(argc, argv);
}
