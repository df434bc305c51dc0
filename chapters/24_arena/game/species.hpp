#pragma once

// The numbers that make each creature what it is.

#include <array>
#include <cstddef>

namespace game {

enum class Species { Hero, Ant, Wasp, Beetle, Spitter, Queen };

struct Traits {
    double radius;   // of its body, which walls and crowds push. A bug bites with this too
    double hurtbox;  // the radius within which it can be hit
    double mass;
    double speed;  // pixels per second
    int health;
    int points;
    bool flies = false;
    double rest = 0;  // seconds between its charges or its shots; 0 if it has neither
};

inline const Traits& traits_of(Species species) {
    static constexpr std::array<Traits, 6> table{{
        {10, 6, 2, 170, 5, 0},                  // the hero
        {7, 8, 1, 62, 1, 10},                   // an ant only walks, but never alone
        {8, 11, 1, 120, 2, 30, true},           // a wasp weaves, over water and crates
        {14, 15, 9, 44, 14, 100, false, 2.2},   // a beetle charges
        {11, 12, 3, 48, 5, 60, false, 1.9},     // a spitter keeps its distance, and shoots
        {24, 26, 60, 40, 420, 1000, true, 2.0}  // the queen shoots in every direction
    }};
    return table.at(static_cast<std::size_t>(species));
}

}  // namespace game
