// Chapter 13: the sphere is swept along its path, and is shown where chapter 12 would have put it.

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "app/comparison.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/space_chapter.hpp"
#include "exercise.hpp"
#include "motion/fast.hpp"
#include "motion/seamless.hpp"

using namespace seamless;

namespace {

// What one controller made of a step.
struct Outcome {
    Mover mover;
    StepReport report{};
};

// One step, taken twice from the same place.
struct BothSteps {
    Vec3 from{0};
    Outcome swept{};       // by chapter 13
    Outcome substepped{};  // by chapter 12

    double disagreement() const {
        return distance(swept.mover.body.position, substepped.mover.body.position);
    }
};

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
        plot_colours = {palette::orange, palette::pink};
        camera = {.yaw = 24, .pitch = 38, .distance = 6};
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
        swept.report = step_fast(swept.mover, stage.level, stage.player, input, dt, parts_);
        substepped.report = step_seamless(substepped.mover, stage.level, stage.player, input, dt);
        state.player = sweep_ ? swept : substepped;
        keep_if_notable(state.latest);
    }

    void trace(Trace& trace) const override {
        trace_body(trace, state.player.mover.body, state.player.mover.grounded);
    }

    std::vector<double> measure() const override {
        return {questions(state.latest.swept.report), questions(state.latest.substepped.report)};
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
        if (view.trail) {
            for (const State* past : earlier(30, 2)) {
                scene.ring(sphere_at(past->player.mover.body.position),
                           faded(palette::orange, 0.6));
            }
        }
        if (state.notable) draw_step(scene, *state.notable);
        for (const Contact& contact : state.player.report.used) draw_contact(scene, contact);
    }

    void readouts() override {
        const BothSteps& shown = state.notable ? *state.notable : state.latest;
        const StepReport& report = shown.swept.report;
        heading(state.notable ? "The step in the picture" : "The latest step");
        readout("Chapter 13",
                fmt::format("sweeps: {}, hits: {}", report.sweeps, report.hits.size()),
                palette::orange);
        readout("Chapter 12",
                fmt::format("contact searches: {}", shown.substepped.report.iterations),
                palette::pink);
        readout("They end", fmt::format("{:.3f} m apart", shown.disagreement()));
    }

private:
    Vec3 position() const { return state.player.mover.body.position; }
    Sphere sphere_at(Vec3 centre) const { return {centre, stage.player.radius}; }
    static double questions(const StepReport& report) { return report.sweeps + report.iterations; }

    void keep_if_notable(const BothSteps& both) {
        constexpr double seconds_shown = 1.5;
        const double radius = stage.player.radius;
        state.notable_age += dt;
        if (state.notable_age > seconds_shown) state.notable.reset();
        if (distance(both.from, both.swept.mover.body.position) > 8 * radius ||
            both.disagreement() > radius) {
            state.notable = both;
            state.notable_age = 0;
        }
    }

    // The path of the sweep, hit by hit, and the end of chapter 12's step if that is elsewhere.
    void draw_step(Scene& scene, const BothSteps& both) const {
        const Vec3 lift = stage.player.radius * axes_of(camera).y;
        const Vec3 end = both.swept.mover.body.position;
        Vec3 corner = both.from;
        scene.ring(sphere_at(corner), palette::text, 2);
        scene.label(corner - lift, "start of the step", palette::text, Side::Below);
        for (const Vec3 hit : both.swept.report.hits) {
            if (distance(hit, corner) < stage.player.radius) continue;  // the floor underfoot
            scene.arrow(corner, hit, palette::orange);
            scene.ring(sphere_at(hit), palette::orange, 2);
            corner = hit;
        }
        scene.arrow(corner, end, palette::orange);
        if (both.disagreement() <= stage.player.radius) return;

        const Vec3 other_end = both.substepped.mover.body.position;
        scene.dashed(both.from, other_end, palette::pink);
        draw_ghost_ring(scene, sphere_at(other_end), end, "chapter 12");
        scene.label(end + lift, "chapter 13", palette::orange);
    }

    FastParts parts_;
    bool sweep_ = true;
    bool full_speed_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<FastChapter>(argc, argv);
}
