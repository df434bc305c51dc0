#include "lessons/grids/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace seamless::lessons {

// Pixels per second. Whatever stirs the discs, they settle back to this.
constexpr double cruising_speed = 30;

Crowd spread_crowd(int count) {
    std::minstd_rand random(static_cast<unsigned>(count));  // the same numbers on every machine
    const auto part = [&] { return static_cast<double>(random() % 1000) - 499.5; };
    const int rows = static_cast<int>(std::ceil(std::sqrt(count * tray_size.y / tray_size.x)));
    const int columns = (count + rows - 1) / rows;
    Crowd crowd;
    for (int disc = 0; disc < count; ++disc) {
        const int column = disc / rows;
        const Vec2 place = Vec2(column, disc % rows) + 0.5;
        crowd.centres.push_back(tray_size * place / Vec2(columns, rows));
        crowd.velocities.push_back(cruising_speed * normalize(Vec2{part(), part()}));
    }
    return crowd;
}

static bool discs_overlap(Vec2 a, Vec2 b) {
    const Vec2 offset = b - a;
    return dot(offset, offset) < (2 * disc_radius) * (2 * disc_radius);
}

Overlaps overlaps_of_all(const std::vector<Vec2>& centres) {
    const int count = static_cast<int>(centres.size());
    Overlaps found{.pairs = {}, .tested = std::int64_t{count} * (count - 1) / 2};
    for (int a = 0; a < count; ++a) {
        for (int b = a + 1; b < count; ++b) {
            if (discs_overlap(centres[a], centres[b])) found.pairs.push_back({a, b});
        }
    }
    return found;
}

// [add_pairs]
void add_pairs(const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs) {
    const std::vector<int>& here = grid.discs_in(cell);
    for (std::size_t i = 0; i < here.size(); ++i) {
        for (std::size_t j = i + 1; j < here.size(); ++j) pairs.push_back({here[i], here[j]});
    }
    for (const Cell offset : {Cell{1, 0}, Cell{-1, 1}, Cell{0, 1}, Cell{1, 1}}) {
        for (const int b : grid.discs_in({cell.x + offset.x, cell.y + offset.y})) {
            for (const int a : here) pairs.push_back({a, b});
        }
    }
}
// [/add_pairs]

// [overlaps_in_grid]
Overlaps overlaps_in_grid(const std::vector<Vec2>& centres, const DiscGrid& grid,
                          const CrowdParts& parts) {
    Overlaps found;
    std::vector<DiscPair> candidates;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x) {
            if (grid.discs_in({x, y}).empty()) continue;
            candidates.clear();
            parts.add_pairs(grid, Cell{x, y}, candidates);
            found.tested += std::ssize(candidates);
            for (const auto [a, b] : candidates) {
                if (!discs_overlap(centres[a], centres[b])) continue;
                found.pairs.push_back({std::min(a, b), std::max(a, b)});
            }
        }
    }
    std::ranges::sort(found.pairs);
    return found;
}
// [/overlaps_in_grid]

void drift(Crowd& crowd, Circle spoon, Vec2 spoon_velocity, double dt) {
    const double settling = std::min(1.5 * dt, 1.0);
    for (std::size_t disc = 0; disc < crowd.centres.size(); ++disc) {
        Vec2& centre = crowd.centres[disc];
        Vec2& velocity = crowd.velocities[disc];
        const Vec2 heading = direction_of(velocity).value_or(Vec2{1, 0});
        velocity = mix(velocity, cruising_speed * heading, settling);
        centre += velocity * dt;

        const Vec2 push = push_from_circle({centre, disc_radius}, spoon);
        if (const std::optional<Vec2> normal = direction_of(push)) {
            centre += push;
            velocity -= std::min(dot(velocity - spoon_velocity, *normal), 0.0) * *normal;
        }

        const Vec2 inside = clamp(centre, Vec2{disc_radius}, tray_size - disc_radius);
        for (const int axis : {0, 1}) {
            if ((inside[axis] - centre[axis]) * velocity[axis] < 0) velocity[axis] *= -1;
        }
        centre = inside;
    }
}

void bounce_pairs(Crowd& crowd, const std::vector<DiscPair>& pairs) {
    auto& [centres, velocities] = crowd;
    for (const auto [a, b] : pairs) {
        const Vec2 push = push_from_circle({centres[a], disc_radius}, {centres[b], disc_radius});
        const std::optional<Vec2> normal = direction_of(push);
        if (!normal) continue;  // an earlier pair's push has parted them
        centres[a] += push / 2.0;
        centres[b] -= push / 2.0;

        // Equal discs swap the parts of their velocities that lie along the normal.
        const Vec2 swapped = std::min(dot(velocities[a] - velocities[b], *normal), 0.0) * *normal;
        velocities[a] -= swapped;
        velocities[b] += swapped;
    }
}

}  // namespace seamless::lessons
