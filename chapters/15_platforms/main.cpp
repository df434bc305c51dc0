// Chapter 15: a player that rides lifts, shuttles and turntables, and is pushed and crushed.

#include <fmt/format.h>

#include <algorithm>

#include "app/comparison.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/walker_chapter.hpp"
#include "exercise.hpp"
#include "landmarks.hpp"
#include "lessons/controller/yours.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "ride_notes.hpp"

using namespace seamless;

namespace {

// The book's second half of a step, which is not told that the first half pushed.
void move_with_no_head_start(const Collider& me, CharacterBody& body, double dt) {
    body.ride.pushed = Vec3{0};
    controller_after(15).move_and_slide(me, body, dt);
}

std::string in_brief(Vec3 velocity) {
    const Vec3 shown = round(velocity * 10.0) / 10.0 + 0.0;  // no "-0.0"
    return fmt::format("({:.1f}, {:.1f}, {:.1f}) m/s", shown.x, shown.y, shown.z);
}

class PlatformsChapter : public WalkerChapter {
public:
    PlatformsChapter()
        : WalkerChapter({.title = "15. Platforms",
                         .idea = "The platforms move first. Then they hold still.",
                         .stage = "platforms.xml",
                         .demonstration = "platforms.csv",
                         .trace_columns = crushed_columns,
                         .keys = player_keys,
                         .plot_title = "Speed (m/s), by step",
                         .plot_lines = {"in the world", "its own"}},
                        15, my_controller::yours) {
        controls.add({"head_start", "Allow for the head start", Switch{&uses_head_start_},
                      "Without it, a lift adds its push to a jump."});
        controls.add({"inertia", "Inertia", Slider{&stage.player.inertia, 0.01, 100, "%.2f s"},
                      "Roughly how long it takes to gain or lose horizontal speed."});
        view_controls.add(
            {"names", "", Switch{&shows_names_}, "Label the pieces of platforms.xml."});
        view_controls.add({"outset", "", Switch{&shows_outset_},
                           "Outline the place where the player's platform started."});
        // Facing the stage, so that one key follows the shuttle or the gallery.
        camera = {.yaw = 0, .pitch = 26, .distance = 17};
    }

    void step(Input input) override {
        const Vec3 carried_to = state.player.actor.position + carried_at() * dt;
        WalkerChapter::step(input);
        state.pushed = platform_push(state.player.world, {carried_to, stage.player.radius}) / dt;
    }

    void trace(Trace& trace) const override { trace_runner_and_crush(trace, state.player); }

    std::vector<double> measure() const override {
        // Coming back after a fall is not a speed, and would flatten the rest of the plot.
        const Actor& actor = state.player.actor;
        const bool came_back = actor.position == stage.player.start;
        return {came_back ? 0 : length(state.went) / dt, length(actor.velocity)};
    }

    std::string summary() const override {
        return fmt::format("{}; carried at {}; head start {}", WalkerChapter::summary(),
                           in_brief(carried_at()), in_brief(made_already()));
    }

    void draw(const Viewport& viewport) override {
        follow_player(viewport);
        Scene scene(viewport, camera);
        const double time = state.player.world.time();
        const Piece* under = platform_under(state.player);
        const std::vector<Piece> posed = posed_pieces(pieces(), time);
        for (const Piece& piece : posed) {
            const Colour moving = under && piece.id == under->id ? palette::green : palette::sky;
            scene.piece(piece, moves(piece) ? shaded(moving, 0.74) : colour_of(piece));
        }
        if (shows_names_) name_landmarks(scene, posed_pieces(stage.level.pieces(), time));
        if (shows_outset_ && under) draw_outset(scene, *under, time);
        draw_walkers(scene, posed);

        const auto [centre, radius] = player_sphere();
        constexpr double seconds_ahead = 0.6;
        if (under && view.normals) {
            scene.arrow(centre, centre + seconds_ahead * carried_at(), palette::text);
        }
        if (state.player.moved.crushed) {
            scene.label(centre - radius * up, "crushed", palette::text, Side::Below);
        }
    }

    void readouts() override {
        const bool is_riding = platform_under(state.player) != nullptr;
        const double jump = latest_jump_height(earlier(playback->step_number()));
        heading("The player");
        readout("Is", is_riding ? "on a platform" : footing_in_words(state.player),
                is_riding ? palette::green : palette::text);
        readout("Own velocity", in_brief(state.player.actor.velocity));
        readout("Carried at", in_brief(carried_at()));
        readout("Pushed at", in_brief(state.pushed));
        readout("Head start", in_brief(made_already()));
        readout("Drift", in_brief(state.player.actor.notes.momentum.drift));
        readout("Latest jump", fmt::format("{:.2f} m high", jump));
    }

private:
    std::optional<Controller> stand_in() const override {
        const auto previous = WalkerChapter::stand_in();
        if (previous || uses_head_start_) return previous;
        return Controller{controller_after(15).ride_platforms, move_with_no_head_start};
    }

    // The warm-ups drive these two, which change only the picture and the panel.

    Vec3 carried_at() const { return carrying_velocity(state.player, dt, carry_point_); }

    Vec3 made_already() const {
        const Actor& actor = state.player.actor;
        return head_start_(actor.velocity + actor.notes.momentum.drift, state.pushed);
    }

    CarryPoint carry_point_ = exercises.pick("carry_point", exercise::carry_point, carry_point);
    std::function<Vec3(Vec3, Vec3)> head_start_ =
        exercises.pick("head_start", exercise::head_start, head_start);
    bool uses_head_start_ = true;
    bool shows_names_ = false;
    bool shows_outset_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<PlatformsChapter>(argc, argv);
}
