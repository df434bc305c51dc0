// Chapter 24: the game in game/, with a switch for each cure and the reader's code in its rules.

#include <fmt/format.h>

#include <algorithm>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "game/game_window.hpp"

using namespace seamless;

namespace {

// Chapter 4's way: move both, and then see whether they overlap.
std::optional<double> hit_at_end(game::MovingCircle bullet, game::MovingCircle target, double dt) {
    const Vec2 offset = target.centre - bullet.centre + (target.velocity - bullet.velocity) * dt;
    if (length(offset) >= bullet.radius + target.radius) return std::nullopt;
    return 0.0;
}

class ArenaGame : public game::GameWindow {
public:
    ArenaGame() : GameWindow("24. Arena", "shooter.csv") {
        chosen_.separate = exercises.pick("separate", exercise::separate, game::separate);
        chosen_.bullet_hit_time =
            exercises.pick("bullet_hit_time", exercise::bullet_hit_time, game::bullet_hit_time);
        chosen_.may_hurt = exercises.pick("may_hurt", exercise::may_hurt, game::may_hurt);

        controls.add(
            {"push", "Push apart", Switch{&pushes_}, "Off, the bugs walk through each other."});
        controls.add({"sweep", "Sweep bullets", Switch{&sweeps_},
                      "Off, a bullet hits only a creature that it overlaps at the end of a step."});
    }

    void step(Input input) override {
        parts = chosen_;
        if (!pushes_) parts.separate = [](game::Body, game::Body) { return game::Pushes{}; };
        if (!sweeps_) parts.bullet_hit_time = hit_at_end;
        GameWindow::step(input);
    }

    void readouts() override {
        readout("Deepest overlap", fmt::format("{:.1f} px", deepest_overlap()));
        GameWindow::readouts();
    }

    std::string summary() const override {
        return fmt::format("{}, deepest overlap: {:.2f}", GameWindow::summary(), deepest_overlap());
    }

private:
    // Of two bugs that should have been pushed apart.
    double deepest_overlap() const {
        double deepest = 0;
        for (auto a = state.bugs.begin(); a != state.bugs.end(); ++a) {
            for (auto b = a + 1; b != state.bugs.end(); ++b) {
                if (traits_of(a->species).flies != traits_of(b->species).flies) continue;
                const double apart = distance(a->body.centre, b->body.centre);
                deepest = std::max(deepest, a->body.radius + b->body.radius - apart);
            }
        }
        return deepest;
    }

    game::Parts chosen_;
    bool pushes_ = true;
    bool sweeps_ = true;
};

}  // namespace

int main(int argc, char** argv) {
    return run<ArenaGame>(argc, argv);
}
