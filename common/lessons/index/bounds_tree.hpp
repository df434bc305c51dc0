#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "lessons/namespace.hpp"
#include "lessons/part.hpp"
#include "seamless/shapes/bounds.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// The smallest bounds that hold both.
Bounds enclose(const Bounds& a, const Bounds& b);

// The axis along which the bounds are longest: 0 for x, 1 for y, 2 for z. The lowest wins a tie.
int longest_axis(const Bounds& bounds);

// Bounds that hold the piece at every moment. One that never turns back is followed for 10⁹
// seconds, which is 31 years.
Bounds travel_bounds(const Piece& piece);

// The functions that building an index is made of. Left alone, they are the book's.
struct IndexParts {
    Part<seamless::enclose> enclose{};
    Part<seamless::longest_axis> longest_axis{};
    Part<seamless::travel_bounds> travel_bounds{};
};

// [tree_rows]
// Finds which of many bounds overlap a given one, without asking them all. Row 0 holds the items,
// in an order that keeps neighbours together. Each node above encloses four of the row below:
//
//   row 2   [                 0                 ]
//   row 1   [     0     ] [     1     ] [   2   ]
//   row 0    0  1  2  3    4  5  6  7    8  9
// [/tree_rows]
class BoundsTree {
public:
    struct Item {
        Bounds bounds;
        std::size_t id = 0;
    };

    // Side by side in memory, four nodes take hardly longer to fetch than one.
    static constexpr std::size_t branches = 4;

    BoundsTree() = default;
    BoundsTree(std::vector<Item> items, const IndexParts& parts);

    // Calls visit(id) for each item that overlaps `bounds`. Returns how many nodes it tested.
    template <class Visit>
    int search(const Bounds& bounds, const Visit& visit) const {
        return rows_.empty() ? 0 : search_row(rows_.size() - 1, 0, bounds, visit);
    }

    const std::vector<std::vector<Bounds>>& rows() const { return rows_; }

private:
    // [tree_search]
    template <class Visit>
    int search_row(std::size_t row, std::size_t first, const Bounds& bounds,
                   const Visit& visit) const {
        const std::vector<Bounds>& nodes = rows_[row];
        const std::size_t end = std::min(first + branches, nodes.size());
        int tests = static_cast<int>(end - first);
        for (std::size_t i = first; i < end; ++i) {
            if (!bounds_overlap(nodes[i], bounds)) continue;
            if (row == 0) {
                visit(ids_[i]);
            } else {
                tests += search_row(row - 1, i * branches, bounds, visit);
            }
        }
        return tests;
    }
    // [/tree_search]

    std::vector<std::vector<Bounds>> rows_;
    std::vector<std::size_t> ids_;  // of the items in row 0
};

}  // namespace seamless::lessons
