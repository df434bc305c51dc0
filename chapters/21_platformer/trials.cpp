#include "trials.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "seamless/flat/outline.hpp"

using namespace game;

namespace {

constexpr double dt = 1.0 / 60;
constexpr double step_in_ms = 1000 * dt;
constexpr RealRect on_the_floor{0, -16, 12, 0};
constexpr RealRect ledge{-100, 0, 12, 16};

struct Room {
    const FlatPlayer& feel;
    const Parts& parts;

    // Gives the hero to `watch` after each step. Its keys come from `keys_on`.
    void play(const std::vector<RealRect>& blocks, RealRect start,
              const std::function<Keys(int step)>& keys_on,
              const std::function<void(int step, const FlatActor&)>& watch) const {
        std::vector<FlatPiece> pieces;
        pieces.reserve(blocks.size());
        for (const RealRect block : blocks) pieces.push_back({polygon_of(block)});
        FlatStage stage;
        stage.area = stage.area_of_play = {-1e6, -1e6, 1e6, 1e6};
        stage.level = FlatLevel(pieces);
        stage.player.start = start;
        Game game = new_game(stage);
        for (int step = 0; step < 70; ++step) {
            play_step(game, stage, feel, keys_on(step), dt, parts);
            watch(step, game.hero);
        }
    }

    // The first step after which it is, or is not, on the ground.
    int step_when(bool grounded, RealRect start, double x) const {
        int found = 0;
        play(
            {ledge}, start, [&](int) { return Keys{x}; },
            [&](int step, const FlatActor& hero) {
                if (found == 0 && hero.grounded == grounded) found = step;
            });
        return found;
    }

    // All that it rises, with the button pressed on one step and let go on another.
    double rise(const std::vector<RealRect>& blocks, RealRect start, double x, int press,
                int release = 1000) const {
        double risen = 0;
        double feet = start.bottom;
        play(
            blocks, start, [&](int step) { return Keys{x, false, step == press, step < release}; },
            [&](int, const FlatActor& hero) {
                risen += std::max(feet - hero.rect.bottom, 0.0);
                feet = hero.rect.bottom;
            });
        return risen;
    }

    double pressed_late(int steps) const {
        return rise({ledge}, on_the_floor, 1, step_when(false, on_the_floor, 1) + steps);
    }
    double pressed_early(int steps) const {
        const RealRect high = moved_by(on_the_floor, {0, -100});
        return rise({ledge}, high, 0, step_when(true, high, 0) + 1 - steps);
    }
    double held_for(int steps) const { return rise({ledge}, on_the_floor, 0, 1, 1 + steps); }
    double clipped_by(int pixels) const {
        return rise({ledge, {12.0 - pixels, -48, 100, -32}}, on_the_floor, 0, 1);
    }
};

// Where a steady runner is drawn, on each frame of a screen that shows 144 a second.
double drawn_at(int frame, double speed, bool between) {
    const double steps = frame / 144.0 / dt;
    return speed * dt * (between ? steps : std::floor(steps) + 1);
}

Trial plotted(std::string title, int count, double unit,
              const std::function<double(int, bool aided)>& measure) {
    Chart chart{.x = {0, (count - 0.3) * unit}, .y = {}, .marks_points = true};
    chart.lines = {{"aid off", palette::pink, {}}, {"your setting", palette::orange, {}}};
    for (int i = 0; i < count; ++i) {
        chart.places.push_back(i * unit);
        for (const bool aided : {false, true}) {
            chart.lines[aided ? 1 : 0].values.push_back(measure(i, aided));
        }
    }
    const double top = std::max(
        {std::ranges::max(chart.lines[0].values), std::ranges::max(chart.lines[1].values), 1.0});
    chart.y = {-0.1 * top, 1.6 * top};  // with room for the legend
    return {std::move(title), chart};
}

}  // namespace

Trial run_trial(int which, const FlatPlayer& feel, bool draws_between_steps, const Parts& parts) {
    const FlatPlayer unaided{feel.start, feel.max_speed, feel.jump_speed, feel.gravity,
                             feel.inertia};
    const auto of = [&](double (Room::*jump)(int) const) {
        return
            [&, jump](int i, bool aided) { return (Room{aided ? feel : unaided, parts}.*jump)(i); };
    };
    switch (which) {
        case 0:
            return plotted("Jump height (px), if pressed this many ms late", 13, step_in_ms,
                           of(&Room::pressed_late));
        case 1:
            return plotted("Jump height (px), if pressed this many ms early", 13, step_in_ms,
                           of(&Room::pressed_early));
        case 2:
            return plotted("Jump height (px), if held for this many ms", 22, step_in_ms,
                           of(&Room::held_for));
        case 3:
            return plotted("Jump height (px), if this many px are blocked", 11, 1,
                           of(&Room::clipped_by));
        default:
            return plotted("Where a runner is drawn, by frame at 144 Hz", 16, 1,
                           [&](int frame, bool aided) {
                               return drawn_at(frame, feel.max_speed, aided && draws_between_steps);
                           });
    }
}
