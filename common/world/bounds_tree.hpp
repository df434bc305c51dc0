#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/bounds.hpp"

namespace seamless {

struct IndexParts;

// Finds which of many bounds overlap a given one, without asking them all.
class BoundsTree {
public:
    struct Item {
        Bounds bounds;
        std::uint32_t id = 0;
    };

    // [tree_node]
    // Each node is stored just before everything under it:
    //
    //        0            index  0 1 2 3 4
    //      1   4          after  5 4 3 4 5
    //     2 3
    struct Node {
        Bounds bounds;            // holds everything under the node
        std::uint32_t after = 0;  // the first node that is not under this one
        std::uint32_t id = 0;     // of the item, if this is a leaf
    };
    // [/tree_node]

    BoundsTree() = default;
    BoundsTree(std::vector<Item> items, const IndexParts& parts);

    // [tree_search]
    // Calls visit(id) for each item that overlaps `bounds`. Returns how many nodes it tested.
    template <class Visit>
    int search(const Bounds& bounds, Visit visit) const {
        int tests = 0;
        for (std::size_t i = 0; i < nodes_.size(); ++tests) {
            const Node& node = nodes_[i];
            if (bounds_overlap(node.bounds, bounds)) {
                ++i;
                if (node.after == i) visit(node.id);  // nothing is under it: a leaf
            } else {
                i = node.after;
            }
        }
        return tests;
    }
    // [/tree_search]

    const std::vector<Node>& nodes() const { return nodes_; }

private:
    Bounds add_branch(std::span<Item> items, const IndexParts& parts);

    std::vector<Node> nodes_;
};

}  // namespace seamless
