// Chapter 21: the game in game/, with a switch and a plot for each of its aids, and the reader's
// my_platformer.cpp to move its hero.

#include <fmt/format.h>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "forecast.hpp"
#include "game/game_window.hpp"
#include "game/level_view.hpp"
#include "lessons/platformer/versions.hpp"
#include "lessons/trials/platformer_trials.hpp"
#include "trials.hpp"

using namespace seamless;

namespace {

FlatStage stage_of(const PlatformerTrial& trial) {
    FlatStage stage;
    stage.area = {0, 0, trial_field_width, trial_field_height};
    stage.area_of_play = widened(stage.area, 1e6);
    stage.plain = pieces_of(trial);
    stage.level = FlatLevel(stage.plain);
    const auto [start, max_speed, jump_speed, gravity] = trial.settings;
    stage.player = {start, max_speed, jump_speed, gravity};
    stage.player.corner_reach = trial.corner_reach;
    return stage;
}

// Whatever calls the reader's file does so through this, so that a crash in it is put down to them.
// A file from chapter 4 or 5 plays the trials, but could not get over the game's first hill.
bool run_if_written(bool is_on_trial, const std::function<void()>& work) {
    if (!is_written(my_platformer::move_and_slide)) throw NotWritten("controller");
    if (!is_on_trial && !my_platformer::has_reached_chapter_21()) return false;
    work();
    return true;
}

bool leave_to_the_book(bool, const std::function<void()>&) {
    return false;
}

class PlatformerGame : public game::GameWindow {
public:
    PlatformerGame() : GameWindow("21. Platformer", "platformer.csv") {
        forecast_parts_.sweep_polygon =
            exercises.pick("sweep_polygon", exercise::sweep_polygon, sweep_polygon);
        parts.may_jump = exercises.pick("may_jump", exercise::may_jump, game::may_jump);
        forecast_parts_.nudge = exercises.pick("nudge", exercise::nudge, nudge);
        if_yours_ = exercises.pick("controller", run_if_written, leave_to_the_book);
        parts.move = [this](FlatActor& hero, const FlatLevel& level) { return move(hero, level); };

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

        Choice choice{&which_trial_, trial_names};
        for (const PlatformerTrial& trial : platformer_trials())
            choice.options.push_back(trial.name);
        controls.add({"trial", "Plot or trial", choice,
                      "The first five plot an aid. The rest play the checks of my_platformer.cpp.",
                      [this] { start_trial(); }});
    }

    Warnings load(const std::string& path) override {
        Warnings warnings = GameWindow::load(path);
        if (usual_) dt = std::exchange(usual_, std::nullopt)->dt;
        if (on_trial() != nullptr) which_trial_ = 0;
        trial_replay.reset();
        plot_.reset();
        return warnings;
    }

    void step(Input input) override {
        game::Game ghost = state.ghost ? *state.ghost : state;
        state.hero.keeps_to_slopes = ghost.hero.keeps_to_slopes = slopes_;
        GameWindow::step(input);
        if (!if_yours_(on_trial() != nullptr, [] {}) || state.level.time() == 0) return;
        play_step(ghost, stage, feel(), keys_of(input), dt);
        state.ghost = std::make_shared<const game::Game>(std::move(ghost));
    }

    void draw(const Viewport& viewport) override {
        GameWindow::draw(viewport);
        if (!shows_forecast_) return;
        Pen pen(viewport);
        const game::LevelView level{pen, scroll(), stage, state, state.level.time()};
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

    void more_readouts() override {
        if (const PlatformerTrial* trial = on_trial())
            return remark("Trial: " + trial->claim + ".");
        if (!plot_) plot_ = run_trial(which_trial_, feel(), draws_between_steps, parts);
        remark(plot_->title);
        small_chart(plot_->chart);
    }

private:
    FlatMoved move(FlatActor& hero, const FlatLevel& level) const {
        FlatMoved moved;
        const bool is_yours = if_yours_(on_trial() != nullptr, [&] {
            moved = move_flat(hero, level, level.step_start(), level.dt(),
                              my_platformer::move_and_slide);
        });
        return is_yours ? moved : move_flat(hero, level);
    }

    const PlatformerTrial* on_trial() const {
        const auto place = static_cast<std::size_t>(which_trial_);
        if (place < trial_names.size()) return nullptr;
        return &platformer_trials()[place - trial_names.size()];
    }

    void start_trial() {
        plot_.reset();
        const PlatformerTrial* trial = on_trial();
        if (trial == nullptr && !usual_) return;
        Replay replay;
        if (trial != nullptr) {
            if (!usual_) usual_ = Usual{stage, dt};
            stage = stage_of(*trial);
            dt = 1.0 / trial->hz;
            int step = 0;
            for (const Input input : trial->inputs) replay.script.push_back({++step, input});
            replay.speed = std::min(0.5, step * dt / 2);  // so that the shortest lasts two seconds
        } else {
            stage = usual_->stage;
            dt = std::exchange(usual_, std::nullopt)->dt;
        }
        restart();
        requested_replay = replay;
        trial_replay = trial != nullptr ? std::optional(replay) : std::nullopt;
    }

    // A change also brings up the aid's own plot.
    void add_aid(Controls& list, Control control) {
        const auto place = std::ranges::find(trial_names, control.name) - trial_names.begin();
        control.on_change = [this, place] {
            if (on_trial() == nullptr) which_trial_ = static_cast<int>(place);
            plot_.reset();
        };
        list.add(control);
    }

    Forecast forecast() const {
        return forecast_for(state.hero, {state.level, state.level.time()}, forecast_parts_);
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
    std::optional<Trial> plot_;
    std::function<bool(bool, const std::function<void()>&)> if_yours_;

    struct Usual {
        FlatStage stage;
        double dt = 0;
    };
    std::optional<Usual> usual_;  // to go back to after a trial
};

}  // namespace

int main(int argc, char** argv) {
    return run<PlatformerGame>(argc, argv);
}
