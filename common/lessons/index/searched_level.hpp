#pragma once

#include <vector>

#include "lessons/index/bounds_tree.hpp"
#include "lessons/namespace.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// How a level finds what is near. The answers are the same; only the time differs.
enum class Search { Index, EveryBox };

// A level that can say what is near a place. A World does the same, with a quicker tree.
class SearchedLevel : public Level {
public:
    SearchedLevel() = default;
    explicit SearchedLevel(std::vector<Piece> all, Search search = Search::Index,
                           const IndexParts& parts = {});

    // [for_each_near]
    // Calls visit(piece, room), in no particular order, for each piece that could ever reach into
    // `bounds`. `room` is the bounds that it is filed under. Returns how many bounds tests it made.
    template <class Visit>
    int for_each_near(const Bounds& bounds, Visit visit) const {
        if (search_ == Search::Index) {
            return tree_.search(
                bounds, [&](std::size_t id, const Bounds& room) { visit(pieces()[id], room); });
        }
        for (const BoundsTree::Item& item : list_) {
            if (bounds_overlap(item.bounds, bounds)) visit(pieces()[item.id], item.bounds);
        }
        return static_cast<int>(list_.size());
    }
    // [/for_each_near]

    // Empty under Search::EveryBox.
    const BoundsTree& tree() const { return tree_; }

    // No point of any piece ever moves faster than this, in m/s.
    double top_speed() const { return top_speed_; }

private:
    Search search_ = Search::Index;
    BoundsTree tree_;
    std::vector<BoundsTree::Item> list_;
    double top_speed_ = 0;
};

}  // namespace seamless::lessons
