#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "seamless/character/player_settings.hpp"
#include "seamless/walking/input.hpp"
#include "solid.hpp"

namespace seamless::bench {

inline constexpr int hz = 60;
inline constexpr double dt = 1.0 / hz;
inline constexpr double cast_radius = 0.25;

// One engine in one solid. For a capsule, a position is the centre of its foot.
class Engine {
public:
    virtual ~Engine() = default;

    // Puts a player at rest at settings.start, in place of any that had that number. They are
    // numbered from 0, have no inertia, and pass through each other.
    virtual void place(std::size_t player, const PlayerSettings& settings) = 0;

    // A frame is this, and then one step of dt for each player, which returns where it is.
    virtual void begin_frame() {}
    virtual Vec3 step(std::size_t player, Input input) = 0;

    // The normal of the first thing that a ray meets, or a sphere of cast_radius.
    virtual std::optional<Vec3> cast_ray(Vec3 from, Vec3 to) = 0;
    virtual std::optional<Vec3> cast_sphere(Vec3 from, Vec3 to) = 0;
};

// The library, through the calls that docs/library.md shows. Threads may step different players.
std::unique_ptr<Engine> make_seamless(const Solid& solid);

inline Vec3 foot_to_middle(const PlayerSettings& player) {
    return std::max(player.height / 2 - player.radius, 0.0) * up;
}

}  // namespace seamless::bench
