#pragma once

#include <functional>
#include <string>

#include "engine.hpp"

namespace seamless::bench {

enum class Family { Seamless, Jolt, Bullet };

// An engine, set up in one way.
struct Entrant {
    std::string id;    // in results.csv
    std::string name;  // if it has a column in the table of seams
    Family family = Family::Seamless;
    std::function<std::unique_ptr<Engine>(const Solid&)> make;
};

// The main set-ups come first, and then variations on them. All run the seam courses.
const std::vector<Entrant>& entrants();

inline constexpr std::size_t ours = 0;
inline constexpr std::size_t plain_jolt = 1;  // its defaults, by which we judge who did the job
inline constexpr std::size_t main_entrants = 6;
inline constexpr std::size_t timed_entrants = 14;

}  // namespace seamless::bench
