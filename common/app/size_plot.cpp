#include "app/size_plot.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/readouts.hpp"
#include "lessons/index/walk_among.hpp"
#include "lessons/instruments/landscape.hpp"
#include "seamless/walking/walking_velocity.hpp"

namespace seamless {
namespace {

// The best of several tries, since whatever else the computer is doing can only add time.
double microseconds_per_step(std::size_t boxes, Search search) {
    using Clock = std::chrono::steady_clock;
    const PieceIndex index(Level(make_landscape({}, boxes)), search);
    const PlayerSettings settings{.start = {0, 0.4, 0}, .radius = 0.4, .max_speed = 5};
    World world;
    Actor actor = actor_from(settings);
    double best = INFINITY;
    for (int attempt = 0; attempt < 5; ++attempt) {
        const Clock::time_point start = Clock::now();
        std::chrono::duration<double, std::micro> taken{0};
        int steps = 0;
        while (taken < std::chrono::milliseconds(1)) {
            const Input in_circles{std::cos(2 * world.time()), std::sin(2 * world.time())};
            world.advance(1.0 / 60);
            walk_among(index, actor, world, settings, in_circles);
            ++steps;
            taken = Clock::now() - start;
        }
        best = std::min(best, taken.count() / steps);
    }
    return best;
}

}  // namespace

void SizePlot::show(std::size_t boxes) {
    std::size_t next = sizes_.empty() ? 100 : 10 * static_cast<std::size_t>(sizes_.back());
    for (; next <= std::min<std::size_t>(boxes, 1'000'000); next *= 10) {
        sizes_.push_back(static_cast<double>(next));
        with_index_.push_back(microseconds_per_step(next, Search::Tree));
        without_.push_back(microseconds_per_step(next, Search::EveryBox));
    }

    heading("Time for a step, by number of boxes");
    small_chart(
        {.x = {50, 5e6, true, {{1e2, "100"}, {1e4, "10,000"}, {1e6, "1,000,000"}}},
         .y = {0.1, 3e5, true, {{1, "1 µs"}, {1e2, "100 µs"}, {1e4, "10 ms"}}},
         .places = sizes_,
         .lines = {{"every box", palette::pink, without_}, {"index", palette::green, with_index_}},
         .marks_points = true});
}

}  // namespace seamless
