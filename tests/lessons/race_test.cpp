#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

#include "lessons/instruments/landscape.hpp"
#include "lessons/swept/step_platforms.hpp"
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
    double bounds_tests = 0;  // in the average step
};

Attempt attempt(const GameStage& stage, const SearchedLevel& level, const Script& script,
                int steps) {
    constexpr double one_step = 1.0 / 60;
    Attempt result;
    Mover mover{{stage.player.start}};
    for (int step = 1; step <= steps; ++step) {
        const Input input = clamped(input_at(script, step));
        const StepReport report = step_platforms(mover, level, stage.player, input, one_step);
        follow_race(result.race, stage.route, {mover.body.position, stage.player.radius}, input,
                    one_step);
        result.bounds_tests += 1.0 * report.bounds_tests / steps;
        result.path.push_back(mover);
    }
    return result;
}

GameStage obstacle_course() {
    return load_game_stage(source_file("stages/worlds.xml"));
}

Attempt recorded_run(const GameStage& stage, const SearchedLevel& level) {
    const Script script = load_script(source_file("stages/worlds.csv")).script;
    return attempt(stage, level, script, script.back().step);
}

std::vector<Piece> among_hills(const GameStage& stage, std::size_t count) {
    std::vector<Piece> pieces = make_landscape(stage.level.bounds(), count);
    pieces.insert(pieces.begin(), stage.level.pieces().begin(), stage.level.pieces().end());
    return pieces;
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
    const Attempt run = recorded_run(stage, SearchedLevel(stage.level.pieces()));
    CHECK(run.race.finished);
    CHECK(run.race.passed == 6);
    CHECK(run.race.seconds < 24);
    CHECK(std::ranges::none_of(run.path, &Mover::crushed));
}

TEST_CASE("Holding forward does not complete the obstacle course") {
    const GameStage stage = obstacle_course();
    CHECK(attempt(stage, SearchedLevel(stage.level.pieces()), {{1, {.z = 1}}}, 1800).race.passed ==
          1);
}

TEST_CASE("The recorded run is the same however the obstacle course is cut") {
    const GameStage stage = obstacle_course();
    const SearchedLevel cut(cut_pieces(stage.level.pieces(), 16, 3));
    CHECK(path_deviation(recorded_run(stage, SearchedLevel(stage.level.pieces())).path,
                         recorded_run(stage, cut).path) < 1e-6);
}

TEST_CASE("The index saves nearly all the tests, and changes no step") {
    const GameStage stage = obstacle_course();
    const Attempt plain =
        recorded_run(stage, SearchedLevel(among_hills(stage, 1000), Search::EveryBox));
    const Attempt indexed = recorded_run(stage, SearchedLevel(among_hills(stage, 10'000)));
    CHECK(plain.bounds_tests > 1000);
    CHECK(indexed.bounds_tests < 100);
    CHECK(path_deviation(plain.path, indexed.path) == 0);
}

TEST_CASE("A player who falls off the obstacle course can walk back up") {
    GameStage stage = obstacle_course();
    stage.player.start = {10.5, 0.4, GENERATE(24.0, 40.5, 59.5, 76.0)};
    const Mover end =
        attempt(stage, SearchedLevel(stage.level.pieces()), {{1, {.x = -1}}}, 85).path.back();
    CHECK(end.grounded);
    CHECK(end.body.position.x < 3);
    CHECK(end.body.position.y > 2.39);
}
