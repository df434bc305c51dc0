// Chapter 21: the game in game/, with a switch and a plot for each of its aids.

#include <fmt/format.h>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "forecast.hpp"
#include "game/game_window.hpp"
#include "game/level_view.hpp"
#include "trials.hpp"

using namespace seamless;

namespace {

class PlatformerGame : public game::GameWindow {
public:
    PlatformerGame() : GameWindow("21. Platformer", "platformer.csv") {
        forecast_parts_.sweep_polygon =
            exercises.pick("sweep_polygon", exercise::sweep_polygon, sweep_polygon);
        parts.may_jump = exercises.pick("may_jump", exercise::may_jump, game::may_jump);
        forecast_parts_.nudge = exercises.pick("nudge", exercise::nudge, nudge);

        add_aid(controls,
                {"coyote", "Coyote time", Switch{&coyote_}, "A jump may be a little late."});
        add_aid(controls,
                {"buffer", "Jump buffer", Switch{&buffer_}, "A jump may be a little early."});
        add_aid(controls, {"cut", "Variable jump height", Switch{&cut_}, "Let go to jump lower."});
        add_aid(controls, {"corners", "Corner correction", Switch{&corners_},
                           "The hero is nudged round a corner that it only just hits."});
        controls.add({"slopes", "Keep to slopes", Switch{&slopes_},
                      "Off, the hero runs straight off the top of each slope."});
        add_aid(view_controls, {"between", "Draw between steps", Switch{&draws_between_steps},
                                "Off, each frame shows the latest step."});
        view_controls.add({"forecast", "Forecast", Switch{&shows_forecast_},
                           "Show what the exercises' sweep_polygon and nudge find ahead."});
        view_controls.add({"trial", "Plot", Choice{&which_trial_, trial_names},
                           "Which aid the small plot measures.", [this] { trial_.reset(); }});
    }

    Warnings load(const std::string& path) override {
        trial_.reset();
        return GameWindow::load(path);
    }

    void step(Input input) override {
        state.hero.keeps_to_slopes = slopes_;
        GameWindow::step(input);
    }

    void draw(const Viewport& viewport) override {
        GameWindow::draw(viewport);
        if (!shows_forecast_) return;
        Pen pen(viewport);
        const game::LevelView level{pen, scroll(), stage, state, state.time};
        const auto [stop, nudged] = forecast();
        if (stop) level.outline(polygon_of(*stop), palette::pink);
        if (nudged) level.outline(polygon_of(*nudged), palette::night);
    }

    std::string summary() const override {
        std::string words = GameWindow::summary();
        const auto [stop, nudged] = shows_forecast_ ? forecast() : Forecast{};
        if (stop) words += fmt::format("; will stop at ({:.2f}, {:.2f})", stop->left, stop->top);
        if (nudged)
            words += fmt::format("; a nudge of {:.2f}", nudged->left - state.hero.rect.left);
        return words;
    }

    void readouts() override {
        if (!trial_) trial_ = run_trial(which_trial_, feel(), draws_between_steps, parts);
        remark(trial_->title);
        small_chart(trial_->chart);
    }

private:
    // A change also brings up the aid's own plot.
    void add_aid(Controls& list, Control control) {
        const auto place = std::ranges::find(trial_names, control.name) - trial_names.begin();
        control.on_change = [this, place] {
            which_trial_ = static_cast<int>(place);
            trial_.reset();
        };
        list.add(control);
    }

    Forecast forecast() const {
        return forecast_for(state.hero, {stage.level, state.time}, forecast_parts_);
    }

    FlatPlayer feel() const override {
        FlatPlayer player = stage.player;
        if (!coyote_) player.coyote_time = 0;
        if (!buffer_) player.jump_buffer = 0;
        if (!cut_) player.jump_cut = 0;
        if (!corners_) player.corner_reach = 0;
        return player;
    }

    ForecastParts forecast_parts_;
    bool shows_forecast_ = false;
    bool coyote_ = true;
    bool buffer_ = true;
    bool cut_ = true;
    bool corners_ = true;
    bool slopes_ = true;
    int which_trial_ = 0;
    std::optional<Trial> trial_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<PlatformerGame>(argc, argv);
}
