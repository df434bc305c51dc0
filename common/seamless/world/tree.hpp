#pragma once

// The two indexes: one for what stays as it is, and one for what changes.

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "seamless/shapes/bounds.hpp"

namespace seamless {

// Finds which of many bounds are near a place, without asking them all. It never changes.
class Tree {
public:
    // Four bounds side by side, so that one instruction can test them all. They are floats,
    // measured from the tree's origin and rounded outwards.
    struct alignas(64) Node {
        float sides[6][4];         // low x, y and z, and then high
        std::int32_t children[4];  // a node's number, or ~item
    };

    // Too few, and each search has far to go down. Too many, and it has a long list to read.
    static constexpr std::size_t most_branches = 40;

    Tree() : Tree(std::span<const Bounds>{}) {}
    explicit Tree(std::span<const Bounds> items);

    // Calls visit(item), in no particular order, for each that may reach into the region.
    void for_each_in(const Bounds& region, const std::function<void(std::size_t)>& visit) const;

    // Adds a few nodes to `list` that, between them, hold all the items in the region. A search
    // inside the region can start from those, and skip the way down from the root.
    void list_branches(const Bounds& region, std::vector<Node>& list) const;

    const std::vector<Node>& nodes() const { return nodes_; }  // the first is the root
    Vec3 origin() const { return origin_; }

private:
    std::vector<Node> nodes_;
    Vec3 origin_{0};
};

// As Tree, for items that come and go. Each node has two children, which are kept at
// about the same height, whatever the order in which the items came.
class ChangingTree {
public:
    using Leaf = std::uint32_t;

    Leaf insert(const Bounds& bounds, std::uint64_t id);
    void erase(Leaf leaf);
    const Bounds& bounds_of(Leaf leaf) const { return nodes_[leaf].bounds; }

    // Calls visit(id) for each item whose bounds pass the test, which must pass any that hold
    // those.
    template <class Test, class Visit>
    void search(const Test& passes, const Visit& visit) const {
        if (root_ != none) search_from(nodes_[root_], passes, visit);
    }

private:
    using Index = std::uint32_t;
    static constexpr Index none = ~Index{0};

    struct Node {
        Bounds bounds;
        std::uint64_t id = 0;
        Index parent = none;
        std::array<Index, 2> children{none, none};
        int height = 0;  // 0 for an item
    };

    template <class Test, class Visit>
    void search_from(const Node& node, const Test& passes, const Visit& visit) const {
        if (!passes(node.bounds)) return;
        if (node.height == 0) return visit(node.id);
        for (const Index child : node.children) search_from(nodes_[child], passes, visit);
    }

    Index make_node(const Node& node);
    Index best_neighbour(const Bounds& bounds) const;
    void replace_child(Index parent, Index old_child, Index new_child);
    void refit(Index index);
    void balance(Index index);
    void mend_upwards(Index index);

    std::vector<Node> nodes_;
    std::vector<Index> spare_;  // places in nodes_ that are free to use again
    Index root_ = none;
};

}  // namespace seamless
