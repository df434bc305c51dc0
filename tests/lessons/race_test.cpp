#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

#include "lessons/controller/runner.hpp"
#include "seamless/stage/game_stage.hpp"
#include "seamless/walking/race.hpp"
#include "seamless/world/cut.hpp"
#include "sim/script_file.hpp"
#include "support/course.hpp"
#include "support/scratch.hpp"

using namespace seamless;

namespace {

struct Attempt {
    Path path;
    Race race;
};

Attempt attempt(const GameStage& stage, const World& world, const Script& script, int steps) {
    constexpr double one_step = 1.0 / 60;
    Attempt result;
    Runner runner = start_runner(world, stage.player);
    for (int step = 1; step <= steps; ++step) {
        const Input input = clamped(input_at(script, step));
        step_runner(runner, library_controller, stage.player, input, one_step);
        follow_race(result.race, stage.route, {runner.actor.position, stage.player.radius}, input,
                    one_step);
        result.path.push_back(mover_of(runner.actor, runner.world));
    }
    return result;
}

GameStage obstacle_course() {
    return load_game_stage(source_file("stages/worlds.xml"));
}

Attempt recorded_run(const GameStage& stage, const World& world) {
    const Script script = load_script(source_file("stages/worlds.csv")).script;
    return attempt(stage, world, script, script.back().step);
}

}  // namespace

TEST_CASE("A race is timed from the first input, and its checkpoints count only in order") {
    const auto zone_at = [](double x) { return Box{{x, 0, 0}, Vec3{1}}; };
    const Route route{{zone_at(10), zone_at(20)}, zone_at(30)};
    Race race;
    const auto visit = [&](double x, Input input = {}) {
        follow_race(race, route, {{x, 0, 0}, 0.5}, input, 1);
    };
    visit(0);
    CHECK(race.seconds == 0);
    visit(30, {.x = 1});
    visit(20);
    CHECK(race.passed == 0);
    visit(10);
    visit(20);
    CHECK(!race.finished);
    visit(30);
    visit(0, {.x = 1});
    CHECK(race.finished);
    CHECK(race.seconds == 5);
}

TEST_CASE("The recorded run completes the obstacle course without being crushed") {
    const GameStage stage = obstacle_course();
    CHECK(stage.warnings.empty());
    const Attempt run = recorded_run(stage, World(stage.level));
    CHECK(run.race.finished);
    CHECK(run.race.passed == 6);
    CHECK(run.race.seconds < 24);
    CHECK(std::ranges::none_of(run.path, &Mover::crushed));
}

TEST_CASE("Holding forward does not complete the obstacle course") {
    const GameStage stage = obstacle_course();
    CHECK(attempt(stage, World(stage.level), {{1, {.z = 1}}}, 1800).race.passed == 1);
}

TEST_CASE("The recorded run is the same however the obstacle course is cut") {
    const GameStage stage = obstacle_course();
    const World cut(cut_pieces(stage.level.pieces(), 16, 3));
    CHECK(path_deviation(recorded_run(stage, World(stage.level)).path,
                         recorded_run(stage, cut).path) < 1e-6);
}

TEST_CASE("A player who falls off the obstacle course can walk back up") {
    GameStage stage = obstacle_course();
    stage.player.start = {10.5, 0.4, GENERATE(24.0, 40.5, 59.5, 76.0)};
    const Mover end = attempt(stage, World(stage.level), {{1, {.x = -1}}}, 85).path.back();
    CHECK(end.grounded);
    CHECK(end.body.position.x < 3);
    CHECK(end.body.position.y > 2.39);
}
