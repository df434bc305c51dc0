#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "seamless/flat/flat_level.hpp"

namespace game {

using namespace seamless;

// The way to one goal from everywhere round it, found once for the whole crowd.
class FlowField {
public:
    using Cell = glm::ivec2;
    static constexpr double cell_size = 32;

    static Cell cell_of(Vec2 point) { return Cell{floor(point / cell_size)}; }
    static Vec2 middle_of(Cell cell) { return (Vec2{cell} + 0.5) * cell_size; }

    // Dijkstra's algorithm: it spreads from the goal, nearest cell first, wherever a small circle
    // can get past the pieces on those layers.
    FlowField(const FlatLevel& level, Layers blocked_by, Vec2 goal) : goal_(cell_of(goal)) {
        using Entry = std::pair<int, std::size_t>;  // a cost, and whose it is
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto spread = [&](Vec2 from, Cell around, int cost, std::optional<Vec2> next) {
            for_each_round(around, [&](Cell cell, std::size_t index) {
                const Cell step = abs(cell - around);
                const int total = cost + (step.x + step.y == 2 ? 7 : 5 * (step.x + step.y));
                if (total >= routes_[index].cost) return;
                if (cast_circle(level, {from, 8}, middle_of(cell), {.layers = blocked_by})) return;
                routes_[index] = {total, cell, next};
                queue.emplace(total, index);
            });
        };
        spread(goal, goal_, 0, std::nullopt);
        while (!queue.empty()) {
            const auto [cost, index] = queue.top();
            queue.pop();
            const Cell cell = routes_[index].cell;
            if (cost == routes_[index].cost) spread(middle_of(cell), cell, cost, middle_of(cell));
        }
    }

    Cell goal() const { return goal_; }

    bool reaches(Cell cell) const {
        const std::optional<std::size_t> index = index_of(cell);
        return index && routes_[*index].cost != unreached;
    }

    // The point to head for. Nothing if the goal is close by, or if no way to it is known.
    std::optional<Vec2> next_from(Vec2 point) const {
        const Cell cell = cell_of(point);
        if (reaches(cell)) return routes_[*index_of(cell)].next;

        // Part of a cell may be free although its middle is not.
        Route best;
        for_each_round(cell, [&](Cell, std::size_t index) {
            if (routes_[index].cost < best.cost) best = routes_[index];
        });
        if (best.cost == unreached) return std::nullopt;
        return middle_of(best.cell);
    }

private:
    static constexpr int reach = 28;  // in cells, so that a larger map costs no more
    static constexpr std::size_t side = 2 * reach + 1;
    static constexpr int unreached = 1'000'000;

    struct Route {
        int cost = unreached;  // 5 for each cell across or down, and 7 for a diagonal
        Cell cell{0};
        std::optional<Vec2> next{};
    };

    std::optional<std::size_t> index_of(Cell cell) const {
        const Cell offset = cell - goal_;
        if (std::max(abs(offset.x), abs(offset.y)) > reach) return std::nullopt;
        return side * static_cast<std::size_t>(offset.y + reach) +
               static_cast<std::size_t>(offset.x + reach);
    }

    // The cell itself, and its eight neighbours.
    template <class Visit>
    void for_each_round(Cell middle, const Visit& visit) const {
        for (int each = 0; each < 9; ++each) {
            const Cell cell = middle + Cell{each % 3 - 1, each / 3 - 1};
            if (const std::optional<std::size_t> index = index_of(cell)) visit(cell, *index);
        }
    }

    Cell goal_;
    std::vector<Route> routes_{side * side};
};

}  // namespace game
