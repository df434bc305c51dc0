#pragma once

#include <vector>

#include "lessons/index/bounds_tree.hpp"
#include "lessons/namespace.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// The answers are the same either way. Only the time differs.
enum class Search { Tree, EveryBox };

// Says which of a level's pieces are near a place.
class PieceIndex {
public:
    PieceIndex() = default;
    explicit PieceIndex(Level level, Search search = Search::Tree, const IndexParts& parts = {});

    // [for_each_near]
    // Calls visit(piece), in no particular order, for each piece that could ever reach into
    // `bounds`. Returns how many bounds tests it made.
    template <class Visit>
    int for_each_near(const Bounds& bounds, const Visit& visit) const {
        if (search_ == Search::Tree) {
            return tree_.search(bounds, [&](std::size_t id) { visit(pieces()[id]); });
        }
        for (const BoundsTree::Item& item : list_) {
            if (bounds_overlap(item.bounds, bounds)) visit(pieces()[item.id]);
        }
        return static_cast<int>(list_.size());
    }
    // [/for_each_near]

    const std::vector<Piece>& pieces() const { return level_.pieces(); }

    // Empty under Search::EveryBox.
    const BoundsTree& tree() const { return tree_; }

private:
    Level level_;
    Search search_ = Search::Tree;
    BoundsTree tree_;
    std::vector<BoundsTree::Item> list_;
};

}  // namespace seamless::lessons
