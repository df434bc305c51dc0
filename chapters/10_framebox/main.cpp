// Chapter 10: on tagged boxes the player switches off gravity and its response to contacts.

#include <algorithm>

#include "app/catch_chapter.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "motion/framebox.hpp"

using namespace seamless;

namespace {

class FrameBoxChapter : public CatchChapter<FrameBoxPlayer> {
public:
    FrameBoxChapter()
        : CatchChapter("10. FrameBox", "A sphere that never sinks meets no buried edge.",
                       "arena.xml", "arena.csv") {
        classic_.is_on_top = exercises.pick("is_on_top", exercise::is_on_top, is_on_top);
        classic_.release = exercises.pick("release", exercise::release, release);
        keeping_walls_ = classic_;
        keeping_walls_.responds_anyway =
            exercises.pick("is_obstacle", exercise::is_obstacle, is_obstacle);

        add_replay_button("catch", "Show me the catch", SeamKind::Floor,
                          "Replays an unlucky crossing of an untagged seam.");
        add_replay_button("cure", "The same run on tagged boxes", SeamKind::TaggedFloor,
                          "Replays the same unlucky crossing at a tagged seam.");
        controls.add({"keep_walls", "Respond to obstacles anyway", Switch{&keep_walls_},
                      "Not part of the classic rule: this is the third exercise."});
        add_player_controls();
        camera.distance = 7;
    }

    Touches advance(FrameBoxPlayer& rider, Input input) override {
        return step_framebox(rider, level(), stage.player, input, dt,
                             keep_walls_ ? keeping_walls_ : classic_);
    }

    void draw_more(Scene& scene) override {
        if (state.run_up) return;
        for (const Seam& seam : seams()) {
            if (!seam.is_in_floor()) continue;
            const Vec3 near_end =
                seam.middle - seam.half_length * glm::sign(seam.along.z) * seam.along;
            scene.label(near_end, seam.tagged ? "tagged" : "untagged",
                        seam.tagged ? palette::green : palette::sky, Side::Below);
        }
    }

    void readouts() override {
        const FrameBoxPlayer& rider = state.mover;
        const Colour colour = rider.on_frame_box ? palette::green : palette::text;
        heading("The player");
        readout("State", in_words(player().state));
        readout("Standing on", footing());
        readout("on_frame_box", rider.on_frame_box ? "true: no gravity" : "false: gravity sinks it",
                colour);
        readout("Hit action", rider.hit_action == HitAction::None ? "None" : "Auto: pushes it out",
                colour);
        readout("Untagged", in_words(state.tally.untagged));
        readout("Tagged", in_words(state.tally.tagged));
        catch_readout();
    }

private:
    // The touch whose hit normal is nearest to straight down, and by how much it misses.
    std::string footing() const {
        if (state.touches.empty()) return "nothing";
        const auto angle = [](const Touch& touch) {
            return angle_from_down(-touch.contact.normal);
        };
        const Touch lowest = std::ranges::min(state.touches, {}, angle);
        return fmt::format("{}, {:.3f} rad", lowest.piece->tagged ? "tagged" : "untagged",
                           angle(lowest));
    }

    FrameBoxParts classic_;
    FrameBoxParts keeping_walls_;
    bool keep_walls_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return run<FrameBoxChapter>(argc, argv);
}
