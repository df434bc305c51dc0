// Chapter 15: a player that rides lifts, shuttles and turntables, and is pushed and crushed.

#include <fmt/format.h>

#include <algorithm>

#include "app/hidden_player.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/walker_chapter.hpp"
#include "app/walker_view.hpp"
#include "exercise.hpp"
#include "landmarks.hpp"
#include "lessons/swept/ride.hpp"
#include "lessons/swept/step_clock_only.hpp"
#include "lessons/swept/step_platforms.hpp"

using namespace seamless;

namespace {

class PlatformsChapter : public WalkerChapter {
public:
    PlatformsChapter()
        : WalkerChapter({.title = "15. Platforms",
                         .idea = "The platforms move first. Then they hold still.",
                         .stage = "platforms.xml",
                         .demonstration = "platforms.csv",
                         .trace_columns = platform_columns,
                         .keys = player_keys,
                         .plot_title = "Speed (m/s), by step",
                         .plot_lines = {"in the world", "its own"}},
                        "chapter 14") {
        parts_.carry_point = exercises.pick("carry_point", exercise::carry_point, carry_point);
        parts_.head_start = exercises.pick("head_start", exercise::head_start, head_start);
        no_head_start_ = parts_;
        no_head_start_.head_start = [](Vec3, Vec3) { return Vec3{0}; };

        controls.add({"head_start", "Allow for the head start", Switch{&uses_head_start_},
                      "Without it, a lift adds its push to a jump."});
        controls.add({"inertia", "Inertia", Slider{&stage.player.inertia, 0.01, 100, "%.2f s"},
                      "Roughly how long it takes to gain or lose horizontal speed."});
        view_controls.add(
            {"names", "", Switch{&shows_names_}, "Label the pieces of platforms.xml."});
        view_controls.add({"outset", "", Switch{&shows_outset_},
                           "Outline the place where the player's platform started."});
        // Square to the stage, so that one key follows the shuttle or the gallery.
        camera = {.yaw = 0, .pitch = 26, .distance = 17};
    }

    StepReport advance(Mover& mover, Input input) const override {
        return step_platforms(mover, level(), stage.player, input, dt,
                              uses_head_start_ ? parts_ : no_head_start_);
    }

    StepReport advance_previous(Mover& mover, Input input) const override {
        return step_clock_only(mover, level(), stage.player, input, dt);
    }

    void trace(Trace& trace) const override { trace_rider(trace, state.mover); }

    std::vector<double> measure() const override {
        // Coming back after a fall is not a speed, and would flatten the rest of the plot.
        const bool came_back = state.mover.body.position == stage.player.start;
        return {came_back ? 0 : length(state.moved) / dt, length(state.mover.body.velocity)};
    }

    void draw(const Viewport& viewport) override {
        const Mover& mover = state.mover;
        follow_player(viewport);
        Scene scene(viewport, camera);

        const Piece* under = carrier();
        const std::vector<Piece> posed = posed_pieces(level().pieces(), mover.time);
        for (std::size_t i = 0; i < posed.size(); ++i) {
            const Colour moving = &level().pieces()[i] == under ? palette::green : palette::sky;
            scene.piece(posed[i], moves(posed[i]) ? shaded(moving, 0.74) : colour_of(posed[i]));
        }
        if (shows_names_) name_landmarks(scene, posed_pieces(stage.level.pieces(), mover.time));
        if (shows_outset_ && under) draw_outset(scene, *under, mover.time);
        draw_walkers(scene, posed);
        ring_if_hidden(scene, {mover.body.position, stage.player.radius}, posed);
        if (under && view.normals) draw_carry(scene, *under);
        if (mover.crushed) {
            const Vec3 foot = mover.body.position - stage.player.radius * up;
            scene.label(foot, "crushed", palette::text, Side::Below);
        }
    }

    void readouts() override {
        const Piece* under = carrier();
        heading("The player");
        readout("Is", under && !state.mover.crushed ? "riding" : footing_in_words(state.mover),
                under ? palette::green : palette::text);
        readout("Own velocity", in_brief(state.mover.body.velocity));
        readout("Carried at", under ? in_brief(velocity_of(*under)) : "nothing");
        readout("Latest jump", fmt::format("{:.2f} m high", latest_jump_height()));
        readout("Pieces", std::to_string(level().pieces().size()));
        readout("Bounds tests", fmt::format("{} in this step", state.report.bounds_tests));
    }

private:
    static std::string in_brief(Vec3 velocity) {
        const Vec3 shown = round(velocity * 10.0) / 10.0 + 0.0;  // no "-0.0"
        return fmt::format("({:.1f}, {:.1f}, {:.1f}) m/s", shown.x, shown.y, shown.z);
    }

    // The piece that will carry the player on the next step, or null.
    const Piece* carrier() const { return uses_previous() ? nullptr : platform_under(state.mover); }

    const Piece* platform_under(const Mover& mover) const {
        if (!mover.grounded) return nullptr;
        StepReport unused;
        Nearby nearby(level(), expected_bounds(mover.body, stage.player.radius, dt), unused);
        nearby.time = mover.time;
        return find_carrier(nearby, {mover.body.position, stage.player.radius});
    }

    // How fast the piece moves at the place where the player is.
    Vec3 velocity_of(const Piece& piece) const {
        return carrying_velocity(piece, state.mover.body.position, state.mover.time, dt, parts_);
    }

    // How far the latest jump that the scrubber remembers rose above the spot that it left,
    // which may itself have been rising.
    double latest_jump_height() const {
        const auto past = earlier(playback->step_number());
        double height = 0;
        for (std::size_t i = 1; i < past.size(); ++i) {
            const Mover& start = past[i - 1]->mover;
            if (!past[i]->input.jump || !start.grounded) continue;
            const Piece* platform = platform_under(start);
            height = 0;
            for (; i < past.size() && !past[i]->mover.grounded; ++i) {
                const Mover& jumper = past[i]->mover;
                const double lifted = platform ? pose_at(*platform, jumper.time).centre.y -
                                                     pose_at(*platform, start.time).centre.y
                                               : 0;
                height = std::max(height, jumper.body.position.y - start.body.position.y - lifted);
            }
        }
        return height;
    }

    void draw_carry(Scene& scene, const Piece& piece) const {
        constexpr double seconds_ahead = 0.6;
        const Vec3 centre = state.mover.body.position;
        scene.arrow(centre, centre + seconds_ahead * velocity_of(piece), palette::text);
    }

    PlatformParts parts_;
    PlatformParts no_head_start_;
    bool uses_head_start_ = true;
    bool shows_names_ = false;
    bool shows_outset_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<PlatformsChapter>(argc, argv);
}
