#include <bit>
#include <cmath>
#include <span>

#include "lessons/index/bounds_tree.hpp"
#include "seamless/shapes/sphere_box.hpp"

namespace seamless::lessons {

// [enclose]
Bounds enclose(const Bounds& a, const Bounds& b) {
    return {min(a.low, b.low), max(a.high, b.high)};
}
// [/enclose]

// [longest_axis]
int longest_axis(const Bounds& bounds) {
    const Vec3 size = bounds.high - bounds.low;
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y >= size.z ? 1 : 2;
}
// [/longest_axis]

// [travel_bounds]
Bounds travel_bounds(const Piece& piece) {
    const auto& [velocity, period, spin] = piece.motion;
    Bounds start = world_bounds(piece.box);
    if (spin != 0) {
        // Turning about y changes no height, and takes no corner further from the centre.
        const Vec3 half = (start.high - start.low) / 2.0;
        const double swing = std::hypot(half.x, half.z);
        const Vec3 reach{swing, half.y, swing};
        start = {piece.box.centre - reach, piece.box.centre + reach};
    }
    constexpr double for_ever = 1e9;  // seconds
    const Vec3 trip = velocity * (period > 0 ? period / 2 : for_ever);
    return enclose(start, {start.low + trip, start.high + trip});
}
// [/travel_bounds]

namespace {

Vec3 middle_of(const BoundsTree::Item& item) {
    return (item.bounds.low + item.bounds.high) / 2.0;
}

// [group_neighbours]
// Splits the items in two across their longest side, then each part again, and so on. Only their
// middles count, or a single huge floor would choose the axis for every pebble on it.
void group_neighbours(std::span<BoundsTree::Item> items, const IndexParts& parts) {
    if (items.size() <= BoundsTree::branches) return;
    Bounds middles{middle_of(items[0]), middle_of(items[0])};
    for (const auto& item : items) {
        middles = {min(middles.low, middle_of(item)), max(middles.high, middle_of(item))};
    }
    const int axis = parts.longest_axis(middles);
    const auto place = [axis](const auto& item) {
        return item.bounds.low[axis] + item.bounds.high[axis];
    };
    // At a power of two, so that no node of the tree straddles the split.
    const std::size_t split = std::bit_floor(items.size() - 1);
    std::ranges::nth_element(items, items.subspan(split).begin(), {}, place);
    group_neighbours(items.first(split), parts);
    group_neighbours(items.subspan(split), parts);
}
// [/group_neighbours]

// [row_above]
std::vector<Bounds> row_above(const std::vector<Bounds>& row, const IndexParts& parts) {
    std::vector<Bounds> above;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i % BoundsTree::branches == 0) above.push_back(row[i]);
        above.back() = parts.enclose(above.back(), row[i]);
    }
    return above;
}
// [/row_above]

}  // namespace

// [build_tree]
BoundsTree::BoundsTree(std::vector<Item> items, const IndexParts& parts) : rows_(1) {
    group_neighbours(items, parts);
    for (const Item& item : items) {
        rows_[0].push_back(item.bounds);
        ids_.push_back(item.id);
    }
    while (rows_.back().size() > branches) rows_.push_back(row_above(rows_.back(), parts));
}
// [/build_tree]

}  // namespace seamless::lessons
