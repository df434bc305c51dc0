#include "world/bounds_tree.hpp"

#include <algorithm>

#include "world/index_parts.hpp"

namespace seamless {

namespace {

Vec3 middle_of(const BoundsTree::Item& item) {
    return (item.bounds.low + item.bounds.high) / 2.0;
}

// [halve_items]
// Reorders the items so that the first half lies to one side of the second. Only their middles
// count, or a single huge floor would choose the axis for every pebble on it.
void halve_items(std::span<BoundsTree::Item> items, const IndexParts& parts) {
    Bounds middles{middle_of(items[0]), middle_of(items[0])};
    for (const auto& item : items) {
        middles = {min(middles.low, middle_of(item)), max(middles.high, middle_of(item))};
    }
    const int axis = parts.longest_axis(middles);
    std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {}, [axis](auto& item) {
        return item.bounds.low[axis] + item.bounds.high[axis];
    });
}
// [/halve_items]

}  // namespace

BoundsTree::BoundsTree(std::vector<Item> items, const IndexParts& parts) {
    nodes_.reserve(2 * items.size());
    if (!items.empty()) add_branch(items, parts);
}

// [add_branch]
// Halving by count, not by distance, keeps a million items 20 levels deep wherever they lie.
Bounds BoundsTree::add_branch(std::span<Item> items, const IndexParts& parts) {
    const std::size_t top = nodes_.size();
    nodes_.push_back({.bounds = items[0].bounds, .id = items[0].id});
    if (items.size() > 1) {
        halve_items(items, parts);
        const Bounds first = add_branch(items.first(items.size() / 2), parts);
        const Bounds second = add_branch(items.subspan(items.size() / 2), parts);
        nodes_[top].bounds = parts.enclose(first, second);
    }
    nodes_[top].after = static_cast<std::uint32_t>(nodes_.size());
    return nodes_[top].bounds;
}
// [/add_branch]

}  // namespace seamless
