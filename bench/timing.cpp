#include "timing.hpp"

#include <chrono>
#include <cmath>
#include <numeric>
#include <thread>

namespace seamless::bench {

namespace {

constexpr std::size_t walkers = 64;
constexpr int cramped_frames = 10;
constexpr double ray_length = 50;
constexpr double sphere_travel = 10;
constexpr double longest_trial_ns = 4e9;  // after this, one engine in one level is not repeated

// An engine in a level. Each repetition does the same work, so the least time is the least
// disturbed.
class Trial {
public:
    Trial(const Entrant& entrant, const Solid& solid, const Workload& workload, int frames)
        : entrant_(entrant), solid_(solid), workload_(workload), frame_ns_(frames, never) {
        times.fill(never);
    }

    void repeat() {
        if (spent_ns_ < longest_trial_ns) spent_ns_ += nanoseconds_each(1, [&] { do_jobs(); });
    }

    Times times{};
    Walk walked;
    int ray_hits = 0;
    int sphere_hits = 0;

private:
    void do_jobs() {
        // A large level takes long enough to be timed once.
        if (!engine_ || solid_.shapes() < 150'000) {
            engine_.reset();
            time(Building, solid_.shapes(), [&] { engine_ = entrant_.make(solid_); });
        }
        walk();
        if (!workload_.cramped().empty()) struggle();
        ray_hits = cast(Ray, &Engine::cast_ray, ray_length);
        sphere_hits = cast(SphereCast, &Engine::cast_sphere, sphere_travel);
    }

    void time(Job job, std::size_t count, const auto& work) {
        keep_least(times[job], nanoseconds_each(count, work));
    }

    void walk() {
        std::array<Vec3, walkers> before{};
        std::array<Vec3, walkers> after{};
        const auto start = [&](std::size_t i) {
            engine_->place(i, workload_.walker_at(i));
            after[i] = workload_.walker_at(i).start;
        };
        for (std::size_t i = 0; i < walkers; ++i) start(i);
        walked = {};
        const auto frames = static_cast<double>(frame_ns_.size());
        for (int frame = 0; frame < std::ssize(frame_ns_); ++frame) {
            before = after;
            std::array<Input, walkers> inputs;
            for (std::size_t i = 0; i < walkers; ++i) inputs[i] = workload_.input(i, frame);
            keep_least(frame_ns_[frame], nanoseconds_each(walkers, [&] {
                           engine_->begin_frame();
                           for (std::size_t i = 0; i < walkers; ++i)
                               after[i] = engine_->step(i, inputs[i]);
                       }));
            for (std::size_t i = 0; i < walkers; ++i) {
                if (workload_.has_fallen_out(after[i])) {
                    ++walked.falls;
                    start(i);
                } else {
                    note_step(after[i] - before[i], 1 / (frames * walkers));
                }
            }
        }
        std::vector<double> sorted = frame_ns_;
        std::ranges::sort(sorted);
        times[Step] = std::accumulate(sorted.begin(), sorted.end(), 0.0) / frames;
        times[WorstFrames] = sorted[sorted.size() * 99 / 100];
    }

    void note_step(Vec3 move, double share) {
        const double metres = std::hypot(move.x, move.z);
        walked.metres += metres;
        if (metres < 0.9 * walker.max_speed * dt) walked.blocked += share;
        if (std::abs(move.y) > 0.01) walked.climbing += share;
    }

    void struggle() {
        const std::size_t count = workload_.cramped().size();
        for (std::size_t i = 0; i < count; ++i) engine_->place(i, workload_.cramped()[i]);
        time(NoRoom, count * cramped_frames, [&] {
            for (int frame = 0; frame < cramped_frames; ++frame) {
                engine_->begin_frame();
                for (std::size_t i = 0; i < count; ++i) engine_->step(i, workload_.input(i, frame));
            }
        });
    }

    // Returns how many hit.
    int cast(Job job, decltype(&Engine::cast_ray) query, double metres) {
        int hits = 0;
        time(job, workload_.places(), [&] {
            for (std::size_t i = 0; i < workload_.places(); ++i) {
                const Vec3 eye = workload_.eye(i);
                hits += ((*engine_).*query)(eye, eye + metres * workload_.aim(i)) ? 1 : 0;
            }
        });
        return hits;
    }

    const Entrant& entrant_;
    const Solid& solid_;
    const Workload& workload_;
    std::unique_ptr<Engine> engine_;
    std::vector<double> frame_ns_;
    double spent_ns_ = 0;
};

// To stand still, to fall through the floor or to miss is quick, and is not the same job.
Times fair_times(const Trial& trial, const Trial& yardstick, std::size_t casts) {
    Times times = trial.times;
    if (trial.walked.metres < 0.8 * yardstick.walked.metres ||
        trial.walked.falls > 3 * yardstick.walked.falls / 2 + 8) {
        times[Step] = times[WorstFrames] = times[NoRoom] = never;
    }
    const int slack = static_cast<int>(casts) / 50;
    if (std::abs(trial.ray_hits - yardstick.ray_hits) > slack) times[Ray] = never;
    if (std::abs(trial.sphere_hits - yardstick.sphere_hits) > slack) times[SphereCast] = never;
    return times;
}

}  // namespace

void measure_level(const Solid& solid, const Workload& workload, Effort effort,
                   LevelResult& result) {
    std::vector<Trial> trials;
    trials.reserve(timed_entrants);
    for (std::size_t i = 0; i < timed_entrants; ++i)
        trials.emplace_back(entrants()[i], solid, workload, effort.frames);
    // In turn, so that a busy spell on the machine falls on every engine alike.
    for (int i = 0; i < effort.repetitions; ++i) {
        for (Trial& trial : trials) trial.repeat();
    }
    for (const Trial& trial : trials) {
        result.times.push_back(fair_times(trial, trials[plain_jolt], workload.places()));
        result.walks.push_back(trial.walked);
    }
}

CrowdResult measure_crowd(const Solid& solid, const Workload& workload, Effort effort) {
    const auto engine = make_seamless(solid);
    const std::size_t players = workload.places();
    int frame = 0;
    const auto step_some = [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) engine->step(i, workload.input(i, frame));
    };
    // With two cores, each frame starts a thread for half of the players, and waits for it.
    const auto milliseconds_a_frame = [&](int frames, std::size_t mine) {
        const auto start = std::chrono::steady_clock::now();
        for (const int end = frame + frames; frame < end; ++frame) {
            engine->begin_frame();
            std::jthread other;
            if (mine < players) other = std::jthread(step_some, mine, players);
            step_some(0, mine);
        }
        const auto spent = std::chrono::steady_clock::now() - start;
        return std::chrono::duration<double, std::milli>(spent).count() / frames;
    };
    for (std::size_t i = 0; i < players; ++i) engine->place(i, workload.walker_at(i));
    milliseconds_a_frame(hz / 4, players / 2);  // they land

    CrowdResult result{"", players};
    for (int i = 0; i < effort.repetitions; ++i) {
        keep_least(result.one_core_ms, milliseconds_a_frame(5, players));
        keep_least(result.two_cores_ms, milliseconds_a_frame(5, players / 2));
    }
    return result;
}

}  // namespace seamless::bench
