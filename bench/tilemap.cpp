#include "tilemap.hpp"

#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace seamless::bench {

namespace {

constexpr int room_columns = 100;
constexpr int room_rows = 60;

// Each is a row and a column.
std::set<std::pair<int, int>> solid_cells() {
    std::set<std::pair<int, int>> cells;
    for (int x = 0; x < room_columns; ++x) cells.insert({{0, x}, {room_rows - 1, x}});
    for (int y = 0; y < room_rows; ++y) cells.insert({{y, 0}, {y, room_columns - 1}});
    std::mt19937 random(1);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    while (std::ssize(cells) < tiles_in_a_room) {
        const bool is_pillar = below(3) == 0;
        int x = below(room_columns - 10);
        int y = below(room_rows - 10);
        for (int left = 3 + below(8); left > 0 && std::ssize(cells) < tiles_in_a_room; --left) {
            ++(is_pillar ? y : x);
            cells.emplace(y, x);
        }
    }
    return cells;
}

}  // namespace

Tilemap::Tilemap(int across, int down) : across_(across), down_(down) {
    const auto cells = solid_cells();
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            if (!cells.contains({y, x})) free_places_.push_back(tile_size * (Vec2{x, y} + 0.5));
        }
    }
    for (int room = 0; room < rooms(); ++room) {
        for (const auto& [y, x] : cells) {
            const Vec2 at = corner_of(room) + tile_size * Vec2{x, y};
            tiles_.push_back({at.x, at.y, at.x + tile_size, at.y + tile_size});
        }
    }
}

Vec2 Tilemap::corner_of(int room) const {
    const int row = room / across_;
    return tile_size * Vec2{room % across_ * room_columns, row * room_rows};
}

Vec2 Tilemap::free_place(int room, std::mt19937& random) const {
    return corner_of(room) + free_places_[random() % free_places_.size()];
}

Vec2 any_heading(std::mt19937& random) {
    const double angle = std::uniform_real_distribution(0.0, 2 * std::numbers::pi)(random);
    return {std::cos(angle), std::sin(angle)};
}

}  // namespace seamless::bench
