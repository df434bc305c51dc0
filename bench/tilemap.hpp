#pragma once

// The 2D benchmark's maps, and the rays that are cast in them.

#include <functional>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "seamless/flat/real_rect.hpp"

namespace seamless::bench {

inline constexpr double tile_size = 16;
inline constexpr int tiles_in_a_room = 1000;

// Copies of one closed room, with ledges and pillars in it, so that maps differ only in size.
class Tilemap {
public:
    Tilemap(int across, int down);

    // Room by room.
    const std::vector<RealRect>& tiles() const { return tiles_; }

    int rooms() const { return across_ * down_; }
    int middle_room() const { return down_ / 2 * across_ + across_ / 2; }

    // The centre of a cell that has no tile.
    Vec2 free_place(int room, std::mt19937& random) const;

private:
    Vec2 corner_of(int room) const;

    int across_;
    int down_;
    std::vector<Vec2> free_places_;
    std::vector<RealRect> tiles_;
};

Vec2 any_heading(std::mt19937& random);

// How far a ray from one point to another goes before it hits, if it does.
using RayCaster = std::function<std::optional<double>(Vec2, Vec2)>;

struct RayEntrant {
    std::string id;  // in results.csv
    RayCaster cast;
};

// Each set-up of Box2D, or none if it is not installed.
std::vector<RayEntrant> box2d_entrants(const Tilemap& map);

}  // namespace seamless::bench
