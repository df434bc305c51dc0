#include "lessons/instruments/landscape.hpp"

#include <algorithm>
#include <cmath>

namespace seamless::lessons {

namespace {

constexpr double column_width = 3;

Piece landscape_column(int cell_x, int cell_z, int ring) {
    const double x = (cell_x + 0.5) * column_width;
    const double z = (cell_z + 0.5) * column_width;
    const double hills =
        2.2 + 1.4 * std::sin(x / 11 + 2 * std::sin(z / 23)) + 0.8 * std::sin(z / 7);
    const double near_clearing = std::min(ring / 5.0, 1.0);
    constexpr double terrace = 0.25;
    const double top = terrace * std::round(near_clearing * hills / terrace);
    constexpr double bottom = -2;
    const Vec3 half_size{column_width / 2, (top - bottom) / 2, column_width / 2};
    return {.box = {{x, bottom + half_size.y, z}, half_size}, .tile_size = Vec2{column_width}};
}

}  // namespace

std::vector<Piece> make_landscape(const Bounds& clearing, std::size_t count,
                                  std::vector<Piece> pieces) {
    const std::size_t total = pieces.size() + count;
    pieces.reserve(total);
    const glm::ivec3 low(round(clearing.low / column_width));
    const glm::ivec3 high(round(clearing.high / column_width));
    for (int ring = 0; pieces.size() < total; ++ring) {
        const auto add = [&](int x, int z) {
            if (pieces.size() < total) pieces.push_back(landscape_column(x, z, ring));
        };
        const glm::ivec3 first = low - 1 - ring;
        const glm::ivec3 last = high + ring;
        for (int z = first.z; z <= last.z; ++z) {
            add(first.x, z);
            add(last.x, z);
        }
        for (int x = first.x + 1; x < last.x; ++x) {
            add(x, first.z);
            add(x, last.z);
        }
    }
    return pieces;
}

}  // namespace seamless::lessons
