#pragma once

#include "seamless/shapes/vector.hpp"

namespace game {

using seamless::Vec2;

// [body]
struct Body {
    Vec2 centre{0};
    double radius = 0;
    double mass = 1;  // always more than 0
};

// How far to move each of two bodies.
struct Pushes {
    Vec2 a{0};
    Vec2 b{0};
};
// [/body]

// [moving_circle]
struct MovingCircle {
    Vec2 centre{0};  // at the start of the step
    double radius = 0;
    Vec2 velocity{0};  // in pixels per second
};
// [/moving_circle]

// [layers]
// The library has the first three bits. Walls are on its solid_layer, which is 1.
inline constexpr unsigned prop_layer = 8;    // 0001000: crates and barrels
inline constexpr unsigned water_layer = 16;  // 0010000
inline constexpr unsigned hero_layer = 32;   // 0100000
inline constexpr unsigned bug_layer = 64;    // 1000000
// [/layers]

// [attack]
// What a hitbox carries.
struct Attack {
    unsigned mask = 0;  // the layers that it can hurt
    int owner = 0;      // the id of whoever made it
    int damage = 1;
    double knock = 0;  // the speed that it gives to a mass of 1
};

// What a hurtbox belongs to.
struct Target {
    unsigned layers = 0;  // those that it is on
    int id = 0;
    int health = 1;
    double safe_until = 0;  // a time, in seconds
};
// [/attack]

}  // namespace game
