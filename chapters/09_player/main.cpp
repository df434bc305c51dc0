// Chapter 9: a sphere that runs, jumps, and trips over a seam in a flat floor.

#include "app/catch_chapter.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "motion/player.hpp"

using namespace seamless;

namespace {

class PlayerChapter : public CatchChapter<Player> {
public:
    PlayerChapter()
        : CatchChapter("9. The player", "Move, collect every contact, then respond to each.",
                       "seams.xml", "seams.csv") {
        parts_.respond = exercises.pick("respond", exercise::respond, respond);
        parts_.next_state = exercises.pick("next_state", exercise::next_state, next_state);

        add_replay_button("catch", "Show me the catch", SeamKind::Floor,
                          "Replays an unlucky crossing of a seam in the floor.");
        add_replay_button("wall_catch", "Show me the wall", SeamKind::Wall,
                          "Replays an unlucky crossing of a seam in a wall.");
        add_player_controls();
        controls.add({"inertia", "Inertia", Slider{&stage.player.inertia, 0, 1, "%.2f s"},
                      "Roughly how long the player takes to get up to speed."});
    }

    Touches advance(Player& mover, Input input) override {
        return step_player(mover, level(), stage.player, input, dt, parts_);
    }

    std::string summary() const override {
        return CatchChapter::summary() + ", " + in_words(player().state);
    }

    void readouts() override {
        heading("The player");
        readout("State", in_words(player().state));
        readout("Velocity", in_words(player().body.velocity));
        readout("Contacts", std::to_string(state.touches.size()));
        readout("Seams", in_words(all_seams()));
        catch_readout();
    }

private:
    PlayerParts parts_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<PlayerChapter>(argc, argv);
}
