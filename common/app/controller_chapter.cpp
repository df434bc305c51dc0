#include "app/controller_chapter.hpp"

#include <algorithm>
#include <utility>

#include "lessons/trials/trial.hpp"

namespace seamless {

constexpr int first_chapter_with_height = 17;

ControllerChapter::ControllerChapter(About facts, int number, const Controller& yours)
    : SpaceChapter(std::move(facts)), number_(number), yours_(yours) {
    const auto with_yours = [](ControllerChapter& self, Runner& runner, Input input) {
        if (!self.is_written_) self.is_written_ = is_written(self.yours_);
        if (!*self.is_written_) throw NotWritten("controller");
        step_runner(runner, self.yours_, self.stage.player, input, self.dt);
    };
    const auto with_books = [](ControllerChapter& self, Runner& runner, Input input) {
        step_runner(runner, controller_after(self.number_), self.stage.player, input, self.dt);
    };
    step_player_ = exercises.pick("controller", +with_yours, +with_books);

    std::vector<std::string> names{"none"};
    for (const Trial& trial : all_trials()) {
        if (trial.chapter <= number) names.push_back(trial.name);
    }
    controls.add({"trial", "Trial", Choice{&trial_, names},
                  "Plays one of the runs that check your controller.", [this] { start_trial(); }});
}

Warnings ControllerChapter::load(const std::string& path) {
    if (number_ < first_chapter_with_height) {
        SpaceChapter::load(path);
    } else {
        stage = load_game_stage(path);
    }
    own_stage_ = stage;
    trial_ = 0;
    trial_replay.reset();
    use_stage();
    return stage.warnings;
}

void ControllerChapter::start_trial() {
    stage = own_stage_;
    trial_replay.reset();
    if (is_in_trial()) {
        const Trial& trial = all_trials().at(trial_ - 1);
        stage = {};
        stage.level = Level(pieces_of(trial));
        stage.player = trial.player;
        camera.distance = 14 * trial.player.radius;
        camera.target = trial.player.start;

        Script script;
        for (const Input input : trial.inputs) {
            script.push_back({static_cast<int>(script.size()) + 1, input});
        }
        requested_replay = trial_replay = Replay{script, 0.5};
    }
    use_stage();
    restart();
}

void ControllerChapter::step_player(Runner& runner, Input input) {
    step_player_(*this, runner, input);
}

void ControllerChapter::step_ghost(Runner& runner, Input input) const {
    const int chapter = is_yours() ? number_ : number_ - 1;
    step_runner(runner, controller_after(chapter), stage.player, input, dt);
}

std::string ControllerChapter::ghost_name() const {
    return is_yours() ? "the book's" : "before this chapter";
}

bool ControllerChapter::is_yours() const {
    return !exercises.use_reference && is_written_.value_or(false);
}

void trace_runner(Trace& trace, const Runner& runner) {
    const Actor& actor = runner.actor;
    trace_body(trace, {actor.position, actor.velocity}, actor.ground.has_value());
}

void trace_runner_and_crush(Trace& trace, const Runner& runner) {
    const Vec3 p = runner.actor.position;
    const Vec3 v = runner.actor.velocity;
    trace.row(
        {p.x, p.y, p.z, v.x, v.y, v.z, runner.actor.ground.has_value(), runner.moved.crushed});
}

}  // namespace seamless
