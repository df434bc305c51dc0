#pragma once

#include <algorithm>
#include <array>
#include <ctime>
#include <limits>

#include "entrants.hpp"
#include "workload.hpp"

namespace seamless::bench {

// What is timed. Each indexes a Times.
enum Job : std::size_t { Step, WorstFrames, NoRoom, Ray, SphereCast, Building, JobCount };

// The time of a job that an engine did not really do, so that it is never the best.
inline constexpr double never = std::numeric_limits<double>::infinity();

// Nanoseconds: for one step, for one cast, or for each shape that is built.
using Times = std::array<double, JobCount>;

// How the walkers got on.
struct Walk {
    double metres = 0;
    double blocked = 0;   // the share of steps that went under nine tenths of the way
    double climbing = 0;  // and of those that rose or fell by a centimetre
    int falls = 0;        // out of the level
};

struct LevelResult {
    std::string name;
    std::string suffix;  // of its measures in results.csv
    std::size_t shapes = 0;
    std::vector<Times> times{};  // one for each entrant that is timed
    std::vector<Walk> walks{};   // likewise
};

struct Effort {
    int repetitions = 5;
    int frames = 10 * hz;
};

// Fills in the times and the walks.
void measure_level(const Solid& solid, const Workload& workload, Effort effort,
                   LevelResult& result);

struct CrowdResult {
    std::string level;
    std::size_t players = 0;
    double one_core_ms = never;
    double two_cores_ms = never;
};

// One of our walkers in each of the workload's places.
CrowdResult measure_crowd(const Solid& solid, const Workload& workload, Effort effort);

// Of this thread's processor time, for each of the `count` things that the work does.
template <class Work>
double nanoseconds_each(std::size_t count, const Work& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e9 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return (now() - start) / static_cast<double>(count);
}

inline void keep_least(double& least, double value) {
    least = std::min(least, value);
}

}  // namespace seamless::bench
