// Chapter 17: chapter 16's controller, unchanged, moving a player who is taller than it is wide.

#include <fmt/format.h>

#include "app/person.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/space_chapter.hpp"
#include "app/walker_view.hpp"
#include "capsule_view.hpp"
#include "exercise.hpp"
#include "lessons/swept/step_capsule.hpp"
#include "lessons/swept/step_platforms.hpp"

using namespace seamless;

namespace {

struct CapsuleState {
    Mover mover{};
    Race race{};
    Mover ghost{};  // a ball at the player's foot, with the same input
    Input input{};  // of the latest step
};

class CapsuleChapter : public ChapterOf<CapsuleState, SpaceChapter> {
public:
    CapsuleChapter()
        : ChapterOf({.title = "17. Capsule",
                     .idea = "A capsule is a sphere in a stretched level.",
                     .stage = "capsule.xml",
                     .demonstration = "capsule.csv",
                     .trace_columns = platform_columns,
                     .keys = person_keys,
                     .plot_title = "Height (m), by step",
                     .plot_lines = {"head", "feet"},
                     .buttons = Buttons::All}) {
        parts_.nearest_part = exercises.pick("nearest_part", exercise::nearest_part, nearest_part);
        parts_.closest_on_segment =
            exercises.pick("closest_on_segment", exercise::closest_on_segment, closest_on_segment);
        parts_.has_headroom = exercises.pick("has_headroom", exercise::has_headroom, has_headroom);
        careless_ = parts_;
        careless_.has_headroom = [](Nearby&, const Sphere&, double) { return true; };

        controls.add({"height", "Height", Slider{&stage.player.height, 0, 2.6, "%.2f m"},
                      "From head to foot, when standing.", [this] { restart(); }, true});
        controls.add({"headroom", "Look before standing up", Switch{&looks_up_},
                      "Without it, the player stands up wherever it is."});
        view_controls.add({"stretched", "Show what the foot feels", Switch{&shows_stretch_},
                           "Draw the level stretched downwards, and the player as a sphere."});
        view_controls.add({"ghost", "Show chapter 16 as a ghost", Switch{&shows_ghost_},
                           "It has your input, and rejoins you when you start, stop or crouch."});
        camera = {.yaw = 14, .pitch = 12, .distance = 7.5};
        view.normals = false;
    }

    Warnings load(const std::string& path) override {
        stage = load_game_stage(path);
        level_ = SearchedLevel(stage.level.pieces());
        return stage.warnings;
    }

    void restart() override {
        state = {{{stage.player.start}}};
        state.ghost = ball_at_foot();
    }

    void step(Input input) override {
        const auto manner = [](Input keys) {
            return std::pair(keys.x == 0 && keys.z == 0, keys.crouch);
        };
        if (manner(input) != manner(state.input) || ghost_gap() > 16 * stage.player.radius) {
            state.ghost = ball_at_foot();
        }
        state.input = input;
        step_capsule(state.mover, level_, stage.player, input, dt, looks_up_ ? parts_ : careless_);
        const Sphere waist{state.mover.body.position, stage.player.radius};
        follow_race(state.race, stage.route, waist, input, dt);
        step_platforms(state.ghost, level_, stage.player, input, dt);
    }

    void trace(Trace& trace) const override { trace_rider(trace, state.mover); }

    std::vector<double> measure() const override {
        const double radius = stage.player.radius;
        return {player().head().centre.y + radius, player().foot.centre.y - radius};
    }

    std::string summary() const override {
        return person_in_words(state.mover.body.position, footing_in_words(state.mover),
                               state.mover.crouching, state.race, stage.route);
    }

    void draw(const Viewport& viewport) override {
        const Capsule capsule = player();
        const double time = state.mover.time;
        follow_with_camera(viewport, capsule.foot.centre + 0.5 * stage.player.height * up);
        const Scenery scenery = scenery_of(stage.level.pieces(), time, camera);

        Scene scene(viewport, camera);
        draw_scenery(scene, scenery);
        if (shows_stretch_) {
            draw_player(scene, capsule.foot.centre, scenery.boxes);
            scene.outline(capsule, faded(palette::orange, 0.7));
            draw_stretch(scene, scenery.boxes, capsule);
        } else {
            draw_person(scene, capsule, scenery);
            outline_if_hidden(scene, capsule, scenery.boxes);
        }
        draw_race(scene, stage.route, state.race, time);
        if (shows_ghost_ && ghost_gap() > 0.3 * stage.player.radius) {
            const Sphere ball{state.ghost.body.position, stage.player.radius};
            scene.ring(ball, palette::pink, 3);
            draw_ghost_capsule(scene, {ball, capsule.stretch}, "chapter 16");
        }
        for (const CapsuleState* past : earlier(view.trail ? 24 : 0, 8)) {
            scene.outline(capsule_of(past->mover, stage.player), faded(palette::orange, 0.5));
        }
        for (SolidContact touch : touches_of(capsule, level_, time)) {
            if (shows_stretch_) touch.point -= touch.rise * up;
            draw_contact(scene, touch);
        }
    }

    void readouts() override {
        const Mover& mover = state.mover;
        const Capsule capsule = player();
        heading("The player");
        readout("Is", footing_in_words(mover));
        if (mover.crouching && !state.input.crouch) {
            readout("Posture", "no room to stand", palette::pink);
        } else {
            readout("Posture", mover.crouching ? "crouching" : "standing");
        }
        readout("Stretch", fmt::format("{:.2f} m", capsule.stretch));
        readout("Touches with", parts_in_words(touches_of(capsule, level_, mover.time), capsule));
    }

private:
    Capsule player() const { return capsule_of(state.mover, stage.player); }
    double ghost_gap() const { return distance(state.ghost.body.position, player().foot.centre); }

    Mover ball_at_foot() const {
        Mover ball = state.mover;
        ball.body.position = player().foot.centre;
        return ball;
    }

    SearchedLevel level_;
    CapsuleParts parts_;
    CapsuleParts careless_;
    bool looks_up_ = true;
    bool shows_stretch_ = false;
    bool shows_ghost_ = true;
};

}  // namespace

int main(int argc, char** argv) {
    return run<CapsuleChapter>(argc, argv);
}
