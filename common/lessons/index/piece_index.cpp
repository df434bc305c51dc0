#include "lessons/index/piece_index.hpp"

#include <utility>

namespace seamless::lessons {

PieceIndex::PieceIndex(Level level, Search search, const IndexParts& parts)
    : level_(std::move(level)), search_(search) {
    list_.reserve(pieces().size());
    for (const Piece& piece : pieces()) {
        list_.push_back({widened(parts.travel_bounds(piece), piece.rounding), list_.size()});
    }
    if (search_ == Search::Tree) tree_ = BoundsTree(std::exchange(list_, {}), parts);
}

}  // namespace seamless::lessons
