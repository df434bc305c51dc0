// Chapter 14: a player that knows ground from wall, on ramps, stairs and steep faces.

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "app/hidden_player.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/walker_chapter.hpp"
#include "app/walker_view.hpp"
#include "exercise.hpp"
#include "lessons/swept/is_kerb.hpp"
#include "lessons/swept/step_fast.hpp"
#include "lessons/swept/step_slopes.hpp"
#include "slope_view.hpp"

using namespace seamless;

namespace {

class SlopesChapter : public WalkerChapter {
public:
    SlopesChapter()
        : WalkerChapter({.title = "14. Slopes",
                         .idea = "You choose x and z. The ground chooses y.",
                         .stage = "slopes.xml",
                         .demonstration = "slopes.csv",
                         .trace_columns = space_columns,
                         .keys = player_keys,
                         .plot_title = "Height (m), by step",
                         .plot_lines = {"player", "ghost"}},
                        "chapter 13") {
        parts_.is_walkable = exercises.pick("is_walkable", exercise::is_walkable, is_walkable);
        parts_.along_ground = exercises.pick("along_ground", exercise::along_ground, along_ground);
        parts_.wall_on_ground =
            exercises.pick("wall_on_ground", exercise::wall_on_ground, wall_on_ground);
        parts_.is_kerb = exercises.pick("is_kerb", exercise::is_kerb, is_kerb);

        PlayerSettings& player = stage.player;
        controls.add({"slope_limit", "Slope limit", Slider{&player.slope_limit, 0, 80, "%.0f°"},
                      "The steepest surface that counts as ground."});
        controls.add({"step_height", "Step height", Slider{&player.step_height, 0, 1, "%.2f m"},
                      "The highest edge that is climbed without a jump."});
        controls.add({"max_speed", "Top speed", Slider{&player.max_speed, 0.1, 40, "%.1f m/s"},
                      "The speed that full input builds up to."});
        plot_colours = {palette::orange, palette::pink};
        // Square to the park, so that one key follows the hill or the row of kerbs.
        camera = {.yaw = 0, .pitch = 20, .distance = 14};
    }

    StepReport advance(Mover& mover, Input input) const override {
        return step_slopes(mover, level(), stage.player, input, dt, parts_);
    }

    StepReport advance_previous(Mover& mover, Input input) const override {
        return step_fast(mover, level(), stage.player, input, dt);
    }

    void trace(Trace& trace) const override {
        trace_body(trace, state.mover.body, state.mover.grounded);
    }

    std::vector<double> measure() const override {
        return {state.mover.body.position.y, state.ghost.body.position.y};
    }

    void draw(const Viewport& viewport) override {
        follow_player(viewport);
        Scene scene(viewport, camera);
        for (const Piece& piece : level().pieces()) {
            scene.piece(piece, colour_by_slope(piece, stage.player.slope_limit, parts_));
        }
        if (view.normals) {
            for (const Piece& piece : stage.level.pieces()) {
                label_ramp(scene, piece, player(), 1.4 * camera.distance);
            }
        }
        draw_walkers(scene, level().pieces());
        ring_if_hidden(scene, player(), level().pieces());
        if (const auto obstacle = obstacle_ahead(); obstacle && view.contacts) {
            draw_pea(scene, *obstacle, stage.player.radius);
        }
    }

    void readouts() override {
        const Mover& mover = state.mover;
        const Vec3 velocity = state.moved / dt;
        heading("The player");
        readout("Is", footing_in_words(mover), mover.grounded ? palette::green : palette::text);
        readout("Horizontal speed", fmt::format("{:.3f} m/s", std::hypot(velocity.x, velocity.z)));
        if (const auto obstacle = obstacle_ahead()) {
            readout("In the way", obstacle_in_words(*obstacle));
        } else {
            readout("In the way", uses_previous() ? "it does not ask" : "nothing", palette::muted);
        }
    }

private:
    Sphere player() const { return {state.mover.body.position, stage.player.radius}; }

    // For the picture and the panel only.
    std::optional<Obstacle> obstacle_ahead() const {
        if (uses_previous() || !state.mover.grounded) return std::nullopt;
        StepReport unused;
        Nearby nearby(level(), expected_bounds(state.mover.body, stage.player.radius, dt), unused);
        const Walker walker{player(), Vec3{0}, nearby, stage.player, parts_};
        return find_obstacle(walker, state.input);
    }

    SlopeParts parts_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<SlopesChapter>(argc, argv);
}
