#include "lessons/index/searched_level.hpp"

#include <utility>

namespace seamless::lessons {

SearchedLevel::SearchedLevel(std::vector<Piece> all, Search search, const IndexParts& parts)
    : Level(std::move(all)), search_(search) {
    list_.reserve(pieces().size());
    for (const Piece& piece : pieces()) {
        list_.push_back({widened(parts.travel_bounds(piece), piece.rounding), list_.size()});
        top_speed_ = std::max(top_speed_, seamless::top_speed(piece));
    }
    if (search_ == Search::Index) tree_ = BoundsTree(std::exchange(list_, {}), parts);
}

}  // namespace seamless::lessons
