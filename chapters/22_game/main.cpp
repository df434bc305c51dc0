// Chapter 22: the game in game/, with three of its rules and its controller left to the reader.

#include "app/controller_switch.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "game/game_window.hpp"
#include "lessons/controller/yours.hpp"

namespace {

class GameChapter : public game::GameWindow {
public:
    GameChapter() : GameWindow("22. Game", "islands.csv") {
        settings.run =
            exercises.pick("run_with_grip", exercise::run_with_grip, game::run_with_grip);
        settings.push =
            exercises.pick("push_on_crate", exercise::push_on_crate, game::push_on_crate);
        settings.in_cone = exercises.pick("is_in_cone", exercise::is_in_cone, game::is_in_cone);
        settings.move = [this](seamless::Actor& actor, const seamless::World& world) {
            return move_character(actor, world, controller_.chosen());
        };
    }

    std::string summary() const override { return controller_.added_to(GameWindow::summary()); }

    void readouts() override {
        controller_.show_remark();
        GameWindow::readouts();
    }

private:
    seamless::ControllerSwitch controller_{*this, seamless::my_controller::yours};
};

}  // namespace

int main(int argc, char** argv) {
    return seamless::run<GameChapter>(argc, argv);
}
